import { useState, useToday, back, toast, Screen, Text, TextField, Button } from "graft";
import { words, findWord } from "../data";
import { parseWords } from "../parse";

export default function Paste() {
  const today = useToday();
  const [text, setText] = useState("");
  const { found, unread } = parseWords(text);

  function addAll() {
    for (const entry of found) {
      const known = findWord(entry.kanji);
      if (known) {
        const readings = [...new Set([...known.readings, ...entry.readings])];
        words.update(known.id, { readings, meaning: known.meaning || entry.meaning });
      } else {
        words.add({ ...entry, level: 0, due: today });
      }
    }
    toast(`${found.length}語を取り込みました`);
    back();
  }

  return (
    <Screen
      title="まとめて追加"
      action={
        <Button disabled={found.length === 0} onPress={addAll}>
          取り込む
        </Button>
      }
    >
      <Text>
        1行に1語ずつ、漢字・読み・意味をスペースで区切ってください。登録済みの漢字には読みを足します。
      </Text>
      <TextField
        label="リスト"
        multiline
        placeholder={"山 やま、さん mountain\n学校 がっこう school"}
        value={text}
        onChange={setText}
      />
      <Text variant="caption">{`${found.length}語を読み取りました`}</Text>
      {unread.length > 0 && <Text color="warning">{`読み取れない行：${unread.join(" / ")}`}</Text>}
    </Screen>
  );
}
