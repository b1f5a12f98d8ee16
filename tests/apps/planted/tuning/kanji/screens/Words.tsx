import { useState, navigate, Screen, Row, TextField, Button, List, ListItem, Empty } from "graft";
import { words, LEVELS } from "../data";

export default function Words() {
  const [search, setSearch] = useState("");
  const rows = words.query({ search, orderBy: "kanji" });
  return (
    <Screen title="単語帳">
      <Row>
        <Button onPress={() => navigate("Edit")}>追加</Button>
        <Button variant="secondary" onPress={() => navigate("Paste")}>
          まとめて追加
        </Button>
      </Row>
      <TextField label="検索" value={search} onChange={setSearch} />
      {rows.length === 0 && <Empty icon="book-open" title={search ? "見つかりません" : "単語帳は空です"} />}
      <List
        items={rows}
        render={(word) => (
          <ListItem
            title={word.kanji}
            subtitle={`${word.readings.join("、")} ${word.meaning}`.trim()}
            trailing={LEVELS[word.level]}
            onPress={() => navigate("Edit", { id: word.id })}
            onDelete={() => words.remove(word.id)}
          />
        )}
      />
    </Screen>
  );
}
