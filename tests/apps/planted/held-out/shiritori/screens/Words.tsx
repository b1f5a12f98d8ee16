import { useState, navigate, Screen, Text, TextField, Button, List, ListItem, Empty } from "graft";
import { words } from "../data";
import { lastKana } from "../kana";

export default function Words() {
  const [search, setSearch] = useState("");
  const rows = words.query({ search: search.trim(), orderBy: "reading" });
  return (
    <Screen title="単語帳" action={<Button onPress={() => navigate("Paste")}>貼り付け</Button>}>
      <TextField label="検索" value={search} onChange={setSearch} />
      <Text variant="caption">{`全${words.count()}語`}</Text>
      {rows.length === 0 && (
        <Empty icon="book" title="ことばがありません" message="単語帳のことばはヒントに使われます。" />
      )}
      <List
        items={rows}
        render={(w) => (
          <ListItem
            title={w.text}
            subtitle={w.reading}
            trailing={`→ ${lastKana(w.reading)}`}
            onPress={() => navigate("EditWord", { id: w.id })}
            onDelete={() => words.remove(w.id)}
          />
        )}
      />
    </Screen>
  );
}
