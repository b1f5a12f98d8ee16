import { useState, useToday, back, Screen, Card, Row, Text, TextField, Progress, Button } from "graft";
import { rounds, grade, pickWords } from "../data";
import { toHiragana } from "../parse";

export default function Drill({ size }: { size: number }) {
  const today = useToday();
  const [queue, setQueue] = useState(() => pickWords(today, size));
  const [index, setIndex] = useState(0);
  const [answer, setAnswer] = useState("");
  const [right, setRight] = useState<boolean | null>(null);
  const [missed, setMissed] = useState<string[]>([]);

  if (index >= queue.length) {
    const retry = () => {
      setQueue(queue.filter((word) => missed.includes(word.kanji)));
      setMissed([]);
      setIndex(0);
    };
    return (
      <Screen title="結果">
        <Text variant="display">{`${queue.length}問中 ${queue.length - missed.length}問正解`}</Text>
        {missed.length > 0 && <Text>{`間違えた漢字：${missed.join("、")}`}</Text>}
        {missed.length > 0 && <Button onPress={retry}>間違えた漢字をもう一度</Button>}
        <Button variant="secondary" onPress={() => back()}>
          終わる
        </Button>
      </Screen>
    );
  }

  const word = queue[index];
  function mark(isRight: boolean) {
    grade(word.id, isRight, today);
    setRight(isRight);
    if (!isRight) setMissed([...missed, word.kanji]);
  }
  function check() {
    if (right === null && answer.trim()) mark(word.readings.includes(toHiragana(answer)));
  }
  function next() {
    if (index === queue.length - 1) {
      rounds.add({ at: Date.now(), correct: queue.length - missed.length, total: queue.length, missed });
    }
    setIndex(index + 1);
    setAnswer("");
    setRight(null);
  }

  return (
    <Screen title={`第${index + 1}問 / ${queue.length}問`}>
      <Progress value={index / queue.length} />
      <Text variant="display" align="center">
        {word.kanji}
      </Text>
      <TextField
        label="答え"
        placeholder="ひらがなで入力"
        value={answer}
        onChange={setAnswer}
        onSubmit={check}
        disabled={right !== null}
      />
      {right === null ? (
        <Row>
          <Button grow disabled={!answer.trim()} onPress={check}>
            答え合わせ
          </Button>
          <Button variant="text" onPress={() => mark(false)}>
            わからない
          </Button>
        </Row>
      ) : (
        <Card title={right ? "正解！" : "残念"} tint={right ? "success" : "danger"}>
          <Text variant="title">{word.readings.join("、")}</Text>
          {word.meaning !== "" && <Text>{word.meaning}</Text>}
          <Button onPress={next}>次へ</Button>
        </Card>
      )}
    </Screen>
  );
}
