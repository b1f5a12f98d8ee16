import { useState, navigate, Screen, Row, Button, Tabs, List, ListItem, Empty } from "graft";
import { games, showDay, winners } from "../data";

export default function Main() {
  const [tab, setTab] = useState("Playing");
  const past = tab === "Past games";
  const rows = [...games.query({ where: { finished: past } })].sort(
    (a, b) => b.day.localeCompare(a.day) || b.created - a.created,
  );

  return (
    <Screen
      title="Yatzy"
      action={
        <Button icon="plus" onPress={() => navigate("NewGame")}>
          New game
        </Button>
      }
    >
      <Row>
        <Button variant="secondary" icon="trophy" onPress={() => navigate("Records")}>
          Records
        </Button>
        <Button variant="secondary" icon="clipboard-paste" onPress={() => navigate("Paste")}>
          Paste old games
        </Button>
      </Row>
      <Tabs tabs={["Playing", "Past games"]} value={tab} onChange={(value) => setTab(String(value))} />
      {rows.length === 0 && (
        <Empty icon="dice-5" title={past ? "No past games yet" : "No game in progress"} />
      )}
      <List
        items={rows}
        render={(game) => (
          <ListItem
            title={game.players.map((player) => player.name).join(", ")}
            subtitle={
              past ? `${showDay(game.day)}, won by ${winners(game).join(" and ")}` : showDay(game.day)
            }
            onPress={() => navigate("Game", { id: game.id })}
            onDelete={() => games.remove(game.id)}
          />
        )}
      />
    </Screen>
  );
}
