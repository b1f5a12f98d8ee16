import { confirm, Screen, Button, List, ListItem, Empty } from "graft";
import { results, verdict } from "../data";

export default function History() {
  const rows = results.query({ orderBy: "at", desc: true });
  async function clear() {
    if (!(await confirm("Delete all past games?"))) return;
    for (const row of [...rows]) results.remove(row.id);
  }
  return (
    <Screen title="Past games">
      {rows.length === 0 && <Empty icon="trophy" title="No games played yet" />}
      <List
        items={rows}
        render={(row) => (
          <ListItem
            title={verdict(row.scores)}
            subtitle={row.scores.map((score) => `${score.name} ${score.points}`).join(", ")}
            trailing={new Date(row.at).toLocaleDateString()}
            onDelete={() => results.remove(row.id)}
          />
        )}
      />
      {rows.length > 0 && (
        <Button variant="danger" onPress={clear}>
          Clear history
        </Button>
      )}
    </Screen>
  );
}
