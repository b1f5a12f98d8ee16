import { useStored, confirm, Screen, Card, Text, Button, List, ListItem, Empty } from "graft";
import type { Result } from "../game";

function formatDay(day: string): string {
  return new Date(day + "T12:00").toLocaleDateString(undefined, { day: "numeric", month: "short" });
}

export default function History() {
  const [results, setResults] = useStored<Result[]>("results", []);
  const wins = results.filter((result) => result.won);
  const best = Math.max(0, ...wins.map((result) => result.points));

  async function clear() {
    if (await confirm("Clear all scores?")) setResults([]);
  }

  if (results.length === 0)
    return (
      <Screen title="History">
        <Empty icon="trophy" title="No games yet" />
      </Screen>
    );
  return (
    <Screen title="History">
      <Card>
        <Text variant="heading">
          Won {wins.length} of {results.length}
        </Text>
        <Text>Best score: {best}</Text>
      </Card>
      <List>
        {results.map((result) => (
          <ListItem
            key={result.id}
            icon={result.won ? "trophy" : "skull"}
            title={result.word}
            subtitle={`${result.listName}, ${formatDay(result.day)}`}
            trailing={result.won ? `${result.points} pts` : "Lost"}
          />
        ))}
      </List>
      <Button variant="danger" onPress={clear}>
        Clear history
      </Button>
    </Screen>
  );
}
