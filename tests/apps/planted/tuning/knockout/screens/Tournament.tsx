import { useState, confirm, navigate, toast, Screen, Tabs, Row, Button, List, ListItem, Empty } from "graft";
import { makeDraw } from "../bracket";
import { clearResults, players, seeded, tournaments } from "../data";
import { Rounds } from "../Rounds";

export default function Tournament({ id }: { id: string }) {
  const tournament = tournaments.get(id);
  const started = !!tournament?.draw.length;
  const [tab, setTab] = useState(started ? "Matches" : "Players");
  if (!tournament)
    return (
      <Screen>
        <Empty icon="trophy" title="It was deleted" />
      </Screen>
    );
  const entrants = seeded(id);

  function start() {
    if (entrants.length < 2) return toast("Enter at least two players.");
    tournaments.update(id, { draw: makeDraw(entrants.map((player) => player.id)) });
    setTab("Matches");
  }
  async function reset() {
    if (!(await confirm("Clear the draw and all scores?"))) return;
    clearResults(id);
    tournaments.update(id, { draw: [] });
    setTab("Players");
  }

  return (
    <Screen
      title={tournament.name}
      action={started ? undefined : <Button onPress={start}>Make the draw</Button>}
    >
      <Tabs tabs={["Players", "Matches"]} value={tab} onChange={setTab} />
      {tab === "Matches" && <Rounds id={id} />}
      {tab === "Players" && !started && (
        <Row>
          <Button variant="secondary" onPress={() => navigate("Player", { tournamentId: id })}>
            Add player
          </Button>
          <Button variant="secondary" onPress={() => navigate("Paste", { id })}>
            Paste a list
          </Button>
        </Row>
      )}
      {tab === "Players" && entrants.length === 0 && <Empty icon="users" title="No players yet" />}
      {tab === "Players" && (
        <List
          items={entrants}
          render={(player) => (
            <ListItem
              title={player.name}
              subtitle={player.club}
              trailing={player.rating === null ? "Unrated" : String(player.rating)}
              onPress={() => navigate("Player", { tournamentId: id, id: player.id })}
              onDelete={started ? undefined : () => players.remove(player.id)}
            />
          )}
        />
      )}
      <Row>
        <Button variant="text" onPress={() => navigate("Setup", { id })}>
          Edit tournament
        </Button>
        {started && (
          <Button variant="danger" onPress={reset}>
            Reset the draw
          </Button>
        )}
      </Row>
    </Screen>
  );
}
