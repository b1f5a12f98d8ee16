import { navigate, Screen, Button, List, ListItem, Empty } from "graft";
import { useGames } from "../games";

export default function Main() {
  const { games, remove } = useGames();
  const running = games.filter((game) => !game.finished);
  return (
    <Screen
      title="Game night"
      action={
        <Button icon="plus" onPress={() => navigate("Setup")}>
          New game
        </Button>
      }
    >
      {running.length === 0 && <Empty icon="dices" title="No game in progress" />}
      <List>
        {running.map((game) => (
          <ListItem
            key={game.id}
            title={game.title}
            subtitle={game.players.map((player) => player.name).join(", ")}
            trailing={`Round ${game.rounds.length + 1}`}
            onPress={() => navigate("Play", { id: game.id })}
            onDelete={() => remove(game.id)}
          />
        ))}
      </List>
      <Button variant="secondary" icon="history" onPress={() => navigate("History")}>
        History
      </Button>
    </Screen>
  );
}
