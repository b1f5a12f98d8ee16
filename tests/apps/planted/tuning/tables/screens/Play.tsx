import { useState, back, Screen, Card, Text, Progress, NumberField, Button, Empty } from "graft";
import { children, rounds, makeQuestions, show, type Question } from "../data";

export default function Play({ id }: { id: string }) {
  const child = children.get(id);
  const [questions, setQuestions] = useState<Question[]>(() => (child ? makeQuestions(child) : []));
  const [index, setIndex] = useState(0);
  const [missed, setMissed] = useState<Question[]>([]);
  const [answer, setAnswer] = useState<number | null>(null);
  const [feedback, setFeedback] = useState("");
  const [started, setStarted] = useState(() => Date.now());
  if (!child)
    return (
      <Screen title="Round">
        <Empty title="This child was removed" />
      </Screen>
    );
  const question = questions[index];

  function restart(next: Question[]) {
    setQuestions(next);
    setIndex(0);
    setMissed([]);
    setFeedback("");
    setStarted(Date.now());
  }
  function check(given: number | null) {
    if (!question) return;
    const product = question.a * question.b;
    const wrong = given === product ? missed : [...missed, question];
    setFeedback(given === product ? "Correct!" : `${show(question)} is ${product}`);
    setMissed(wrong);
    setAnswer(null);
    setIndex(index + 1);
    if (index + 1 === questions.length) {
      const seconds = Math.round((Date.now() - started) / 1000);
      rounds.add({
        childId: id,
        at: Date.now(),
        right: questions.length - wrong.length,
        total: questions.length,
        seconds,
        missed: wrong,
      });
    }
  }

  if (!question) {
    return (
      <Screen title="Round over">
        <Text
          variant="display"
          align="center"
        >{`${questions.length - missed.length} of ${questions.length}`}</Text>
        {missed.length === 0 ? (
          <Text align="center" color="success">{`Perfect, ${child.name}!`}</Text>
        ) : (
          <Card title="To look at again">
            {missed.map((q, i) => (
              <Text key={i}>{`${show(q)} = ${q.a * q.b}`}</Text>
            ))}
            <Button variant="secondary" onPress={() => restart(missed)}>
              Try these again
            </Button>
          </Card>
        )}
        <Button onPress={() => restart(makeQuestions(child))}>Play again</Button>
        <Button variant="text" onPress={() => back()}>
          Done
        </Button>
      </Screen>
    );
  }
  return (
    <Screen title={child.name} keepAwake>
      <Progress label={`Question ${index + 1} of ${questions.length}`} value={index / questions.length} />
      <Text variant="display" align="center">
        {show(question)}
      </Text>
      <NumberField label="Answer" min={0} value={answer} onChange={setAnswer} />
      <Button disabled={answer === null} onPress={() => check(answer)}>
        Check
      </Button>
      <Button variant="text" onPress={() => check(null)}>
        Skip
      </Button>
      {feedback !== "" && <Text align="center">{feedback}</Text>}
    </Screen>
  );
}
