import { navigate, Screen, Card, Text, List, ListItem, Empty } from "graft";
import { results } from "../data";
import { showDate, showTime } from "../rules";

export default function Results() {
  const rows = results.query({ orderBy: "ended", desc: true });
  const wins = results.query({ where: { won: true }, orderBy: "seconds" });
  const best = wins.at(0);
  return (
    <Screen title="Past results">
      {rows.length === 0 ? (
        <Empty icon="trophy" title="No games played yet" />
      ) : (
        <Card title="Record">
          <Text>{`Won ${wins.length} of ${rows.length}`}</Text>
          {best && <Text>{`Fastest bingo: ${showTime(best.seconds)}`}</Text>}
        </Card>
      )}
      <List
        items={rows}
        render={(result) => (
          <ListItem
            title={result.listName}
            subtitle={[showDate(result.ended), result.note].filter(Boolean).join(", ")}
            trailing={result.won ? `Bingo in ${showTime(result.seconds)}` : "Gave up"}
            onPress={() => navigate("Result", { id: result.id })}
            onDelete={() => results.remove(result.id)}
          />
        )}
      />
    </Screen>
  );
}
