import { navigate, Screen, Card, Text, List, ListItem, Empty } from "graft";
import { fasts, dayOf, timeOf, showDay, duration, reached } from "../data";

export default function Verlauf() {
  const rows = fasts.query({ orderBy: "start", desc: true });
  const recent = [...fasts.query({ orderBy: "start", desc: true, limit: 30 })];
  const total = recent.reduce((sum, fast) => sum + fast.end - fast.start, 0);
  return (
    <Screen title="Verlauf">
      {recent.length === 0 ? (
        <Empty icon="timer" title="Noch kein Fasten beendet" />
      ) : (
        <Card title="Zuletzt">
          <Text>{`Im Schnitt ${duration(total / recent.length)}`}</Text>
          <Text>{`Ziel erreicht: ${recent.filter(reached).length} von ${recent.length}`}</Text>
        </Card>
      )}
      <List
        items={rows}
        render={(fast) => (
          <ListItem
            title={duration(fast.end - fast.start)}
            subtitle={[`${showDay(dayOf(fast.start))}, ${timeOf(fast.start)} Uhr`, fast.note]
              .filter(Boolean)
              .join(" · ")}
            trailing={reached(fast) ? "✓" : `Ziel ${fast.target} Std.`}
            onPress={() => navigate("Eintrag", { id: fast.id })}
            onDelete={() => fasts.remove(fast.id)}
          />
        )}
      />
    </Screen>
  );
}
