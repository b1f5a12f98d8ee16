import { useState, back, toast, Screen, Text, TextField, Button } from "graft";
import { words } from "../data";
import { parseWords } from "../kana";

export default function Paste() {
  const [text, setText] = useState("");
  const { found, skipped } = parseWords(text);
  const fresh = found.filter((w) => words.count({ reading: w.reading }) === 0);
  function save() {
    for (const word of fresh) words.add(word);
    toast(`${fresh.length}語を追加しました`);
    back();
  }
  return (
    <Screen
      title="貼り付け"
      action={
        <Button disabled={fresh.length === 0} onPress={save}>
          取り込む
        </Button>
      }
    >
      <TextField
        multiline
        label="単語リスト"
        value={text}
        onChange={setText}
        placeholder={"林檎、りんご\nゴリラ\nらっぱ"}
      />
      <Text variant="caption">1行に1語です。漢字には「、」のあとによみを付けてください。</Text>
      <Text>{`新規 ${fresh.length}語・登録済み ${found.length - fresh.length}語`}</Text>
      {skipped.length > 0 && <Text color="warning">{`読めない行：${skipped.join(" / ")}`}</Text>}
    </Screen>
  );
}
