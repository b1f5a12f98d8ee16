import { navigate, Screen, Button, List, ListItem, Empty } from "graft";
import { rounds, formatOf, isComplete, total, dayLabel } from "../data";

export default function Main() {
  const rows = rounds.query({ orderBy: "day", desc: true });
  return (
    <Screen
      title="Archery"
      action={
        <Button icon="plus" onPress={() => navigate("Details")}>
          New round
        </Button>
      }
    >
      <Button variant="secondary" icon="trophy" onPress={() => navigate("Bests")}>
        Personal bests
      </Button>
      {rows.length === 0 && (
        <Empty icon="target" title="No rounds yet" message="Start a round to open a score card." />
      )}
      <List
        items={rows}
        render={(round) => {
          const format = formatOf(round.format);
          const progress = isComplete(round) ? "finished" : `${round.ends.length} of ${format.ends} ends`;
          return (
            <ListItem
              title={format.name}
              subtitle={`${dayLabel(round.day)}, ${round.bow}, ${progress}`}
              trailing={String(total(round))}
              onPress={() => navigate("Round", { id: round.id })}
              onDelete={() => rounds.remove(round.id)}
            />
          );
        }}
      />
    </Screen>
  );
}
