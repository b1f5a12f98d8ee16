import { confirm, Screen, Chart, List, ListItem, Button, Empty } from "graft";
import { children, rounds, show } from "../data";

const when = (at: number) =>
  new Date(at).toLocaleString(undefined, {
    day: "numeric",
    month: "short",
    hour: "numeric",
    minute: "2-digit",
  });

export default function History({ id }: { id: string }) {
  const rows = rounds.query({ where: { childId: id }, orderBy: "at", desc: true });
  const recent = [...rows.slice(0, 10)]
    .reverse()
    .map((round, i) => ({ label: String(i + 1), value: Math.round((100 * round.right) / round.total) }));
  async function clear() {
    if (!(await confirm("Clear this child's history?"))) return;
    for (const round of [...rows]) rounds.remove(round.id);
  }
  return (
    <Screen title={`History of ${children.get(id)?.name ?? "a removed child"}`}>
      {rows.length === 0 && <Empty icon="history" title="No rounds yet" />}
      {recent.length > 1 && <Chart kind="line" data={recent} min={0} max={100} />}
      <List
        items={rows}
        render={(round) => (
          <ListItem
            title={`${round.right} of ${round.total}`}
            subtitle={`${when(round.at)}${round.missed.length > 0 ? `, missed ${round.missed.map(show).join(", ")}` : ""}`}
            trailing={`${round.seconds} s`}
            onDelete={() => rounds.remove(round.id)}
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
