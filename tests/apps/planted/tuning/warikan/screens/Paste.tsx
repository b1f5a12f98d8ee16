import { useState, back, toast, Screen, Text, TextField, Button, List, ListItem } from "graft";
import { expenses, nameOf, outings, yen } from "../data";
import { parseExpenses } from "../parse";

export default function Paste({ id }: { id: string }) {
  const memberIds = outings.get(id)?.memberIds ?? [];
  const [text, setText] = useState("");
  const { rows, errors } = parseExpenses(text, memberIds);

  function save() {
    for (const row of rows) expenses.add({ ...row, outingId: id, shareIds: memberIds });
    toast(`${rows.length}件を追加しました`);
    back();
  }

  return (
    <Screen
      title="まとめて入力"
      action={
        <Button disabled={rows.length === 0 || errors.length > 0} onPress={save}>
          取り込む
        </Button>
      }
    >
      <Text color="muted">1行に「内容 金額 払った人」の順で貼り付けてください。全員で割ります。</Text>
      <TextField
        multiline
        label="メモ"
        placeholder={"ランチ 3,600円 はるか\nタクシー 1800 そうた"}
        value={text}
        onChange={setText}
      />
      {errors.map((error) => (
        <Text key={error} color="danger">
          {error}
        </Text>
      ))}
      <List
        items={rows}
        render={(row) => (
          <ListItem title={row.title} subtitle={nameOf(row.payerId)} trailing={yen(row.amount)} />
        )}
      />
    </Screen>
  );
}
