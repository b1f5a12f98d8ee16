import { useState, back, toast, Screen, Text, TextField, Select, Button, List, ListItem } from "graft";
import { places, parsePlaces, yen, CATEGORIES } from "../data";

export default function Paste({ tripId, day }: { tripId: string; day: number }) {
  const [text, setText] = useState("");
  const [category, setCategory] = useState("観光");
  const found = parsePlaces(text);
  function addAll() {
    for (const row of found) places.add({ ...row, tripId, day, category, paid: false });
    toast(`${found.length}件追加しました`);
    back();
  }
  return (
    <Screen
      title={`${day}日目にまとめて追加`}
      action={
        <Button disabled={found.length === 0} onPress={addAll}>
          取り込む
        </Button>
      }
    >
      <Text color="muted">1行に1か所ずつ貼り付けます。時刻と費用は省略できます。</Text>
      <TextField
        label="予定"
        multiline
        placeholder={"9:00 清水寺 500円\n12:30 錦市場 1,800円"}
        value={text}
        onChange={setText}
      />
      <Select
        label="分類"
        options={CATEGORIES}
        value={category}
        onChange={(value) => setCategory(String(value))}
      />
      <List
        items={found}
        render={(row) => <ListItem title={row.name} subtitle={row.time} trailing={yen(row.cost)} />}
      />
    </Screen>
  );
}
