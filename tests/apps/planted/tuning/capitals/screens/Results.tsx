import { useState, confirm, Screen, Text, Chart, Button, List, ListItem, Empty, Dialog } from "graft";
import { results, percent } from "../data";

function dayText(at: number): string {
  return new Date(at).toLocaleDateString(undefined, { day: "numeric", month: "short" });
}

export default function Results() {
  const [openId, setOpenId] = useState<string | null>(null);
  const rows = results.query({ orderBy: "at", desc: true });
  const open = openId ? results.get(openId) : undefined;
  const asked = results.sum("total");
  const recent = [...rows.slice(0, 10)].reverse();

  async function clear() {
    if (!(await confirm("Delete all past results?"))) return;
    for (const result of [...rows]) results.remove(result.id);
  }

  return (
    <Screen title="Past results">
      {rows.length === 0 && <Empty icon="history" title="No rounds yet" />}
      {asked > 0 && (
        <Text variant="heading">{Math.round((100 * results.sum("score")) / asked)}% right overall</Text>
      )}
      {recent.length > 1 && (
        <Chart
          kind="line"
          min={0}
          max={100}
          data={recent.map((result) => ({ label: dayText(result.at), value: percent(result) }))}
        />
      )}
      <List
        items={rows}
        render={(result) => (
          <ListItem
            title={result.deckName}
            subtitle={dayText(result.at)}
            trailing={`${result.score} / ${result.total}`}
            onPress={() => setOpenId(result.id)}
            onDelete={() => results.remove(result.id)}
          />
        )}
      />
      {rows.length > 0 && (
        <Button variant="danger" onPress={clear}>
          Clear results
        </Button>
      )}
      <Dialog open={!!open} title="Missed in this round" onClose={() => setOpenId(null)}>
        {open?.missed.length === 0 && <Text>None. Well done!</Text>}
        {open?.missed.map((pair, position) => (
          <Text key={position}>
            {pair.country}: {pair.capital}
          </Text>
        ))}
      </Dialog>
    </Screen>
  );
}
