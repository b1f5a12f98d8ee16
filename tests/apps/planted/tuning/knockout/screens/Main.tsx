import { navigate, Screen, Button, List, ListItem, Empty } from "graft";
import { bracket, championOf } from "../bracket";
import { dayLabel, nameOf, players, removeTournament, tournaments } from "../data";

function status(id: string) {
  const rounds = bracket(id);
  if (rounds.length === 0) return "Entries open";
  const champion = championOf(rounds);
  return champion ? `Won by ${nameOf(champion)}` : "In play";
}

export default function Main() {
  const rows = tournaments.query({ orderBy: "day", desc: true });
  return (
    <Screen
      title="Knockout"
      action={
        <Button icon="plus" onPress={() => navigate("Setup")}>
          New tournament
        </Button>
      }
    >
      {rows.length === 0 && <Empty icon="trophy" title="No tournaments yet" />}
      <List
        items={rows}
        render={({ id, name, day }) => (
          <ListItem
            title={name}
            subtitle={`${dayLabel(day)}, ${players.count({ tournamentId: id })} entered`}
            trailing={status(id)}
            onPress={() => navigate("Tournament", { id })}
            onDelete={() => removeTournament(id)}
          />
        )}
      />
    </Screen>
  );
}
