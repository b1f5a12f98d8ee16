import { confirm, back, share, Screen, Card, Row, Text, Table, Button } from "graft";
import { rounds, standings, verdict, parOf, toPar, type Round } from "./data";

export function Result({ id, round }: { id: string; round: Round }) {
  const par = parOf(round.holes);
  const summary = standings(round).map((row) => `${row.name}: ${row.total} (${toPar(row.total - par)})`);
  const columns = [
    { key: "hole", title: "Hole" },
    ...round.players.map((p, i) => ({ key: `p${i}`, title: p.name })),
  ];
  const rows = round.holes.map((hole, h) => {
    const row: Record<string, string | number> = { hole: `${h + 1}. ${hole.name}` };
    round.players.forEach((p, i) => {
      row[`p${i}`] = p.strokes[h] ?? "–";
    });
    return row;
  });
  async function remove() {
    if (!(await confirm("Delete this round?"))) return;
    rounds.remove(id);
    back();
  }
  return (
    <Screen title={round.course}>
      <Card title={verdict(round)}>
        {summary.map((line, i) => (
          <Text key={i}>{line}</Text>
        ))}
      </Card>
      <Table columns={columns} rows={rows} />
      <Row wrap>
        <Button variant="secondary" onPress={() => share({ text: [round.course, ...summary].join("\n") })}>
          Share
        </Button>
        <Button variant="secondary" onPress={() => rounds.update(id, { done: false, hole: 0 })}>
          Correct scores
        </Button>
        <Button variant="danger" onPress={remove}>
          Delete round
        </Button>
      </Row>
    </Screen>
  );
}
