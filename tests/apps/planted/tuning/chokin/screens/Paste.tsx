import { useState, useToday, back, toast, Screen, Button, Text, TextField, Card } from "graft";
import { deposits, yen, dayText } from "../data";
import { parseLines } from "../parse";

export default function Paste({ goalId }: { goalId: string }) {
  const today = useToday();
  const [text, setText] = useState("");
  const { good, bad } = parseLines(text, today);
  function run() {
    for (const line of good) deposits.add({ goalId, ...line });
    toast(`${good.length}件を追加しました`);
    back();
  }
  return (
    <Screen
      title="まとめて入力"
      action={
        <Button disabled={good.length === 0} onPress={run}>
          取り込む
        </Button>
      }
    >
      <Text color="muted">
        1行に1件、「日付 金額 メモ」の順に貼り付けてください。日付とメモは省略できます。
      </Text>
      <TextField
        multiline
        label="明細"
        placeholder={"1/25 10,000円 給料日\n2/3 500 おつり"}
        value={text}
        onChange={setText}
      />
      {good.length > 0 && (
        <Card title={`${good.length}件を読み取りました`}>
          {good.map((line, i) => (
            <Text key={i}>{`${dayText(line.day)} ${yen(line.amount)} ${line.memo}`}</Text>
          ))}
        </Card>
      )}
      {bad.length > 0 && <Text color="warning">{`読み取れない行：${bad.join("、")}`}</Text>}
    </Screen>
  );
}
