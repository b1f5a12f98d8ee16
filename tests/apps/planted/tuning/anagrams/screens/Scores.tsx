import { useState, confirm, Screen, Select, Button, List, ListItem, Empty } from "graft";
import { lists, scores, formatDay } from "../data";

export default function Scores() {
  const [listId, setListId] = useState("");
  const where = listId ? { listId } : {};
  const rows = scores.query({ where, orderBy: "points", desc: true, limit: 20 });
  const options = [
    { label: "All lists", value: "" },
    ...lists.query({ orderBy: "name" }).map((list) => ({ label: list.name, value: list.id })),
  ];
  async function clear() {
    if (!(await confirm(listId ? "Clear the scores of this list?" : "Clear all scores?"))) return;
    for (const score of [...scores.query({ where })]) scores.remove(score.id);
  }
  return (
    <Screen title="Best scores">
      <Select label="List" options={options} value={listId} onChange={(value) => setListId(String(value))} />
      {rows.length === 0 && <Empty icon="trophy" title="No scores yet" />}
      <List
        items={rows}
        render={(score, index) => (
          <ListItem
            title={`${index + 1}. ${score.player}`}
            subtitle={`${lists.get(score.listId)?.name ?? "Deleted list"}, ${score.solved} of ${score.total}, ${formatDay(score.day)}`}
            trailing={`${score.points} points`}
            onDelete={() => scores.remove(score.id)}
          />
        )}
      />
      {rows.length > 0 && (
        <Button variant="danger" onPress={clear}>
          Clear scores
        </Button>
      )}
    </Screen>
  );
}
