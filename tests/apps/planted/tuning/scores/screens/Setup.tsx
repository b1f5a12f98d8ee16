import { useState, useToday, back, Screen, Button, Switch, Text, TextField } from "graft";
import { parseNames, useGames } from "../games";

export default function Setup() {
  const { games, add } = useGames();
  const today = useToday();
  const [title, setTitle] = useState("");
  const [text, setText] = useState("");
  const [lowestWins, setLowestWins] = useState(false);
  const names = parseNames(text);
  const ready = title.trim() !== "" && names.length >= 2;

  function start() {
    const players = names.map((name) => ({ id: crypto.randomUUID(), name }));
    add({
      id: crypto.randomUUID(),
      title: title.trim(),
      day: today,
      lowestWins,
      players,
      rounds: [],
      finished: false,
    });
    back();
  }

  return (
    <Screen
      title="New game"
      action={
        <Button disabled={!ready} onPress={start}>
          Create game
        </Button>
      }
    >
      <TextField label="Game" placeholder="Carcassonne" value={title} onChange={setTitle} />
      <TextField
        multiline
        label="Players"
        placeholder="Paste names, one a line or with commas"
        value={text}
        onChange={setText}
      />
      <Text variant="caption">
        {names.length < 2
          ? "At least two players are needed."
          : `${names.length} players: ${names.join(", ")}`}
      </Text>
      {games.length > 0 && (
        <Button
          variant="text"
          onPress={() => setText(games[0].players.map((player) => player.name).join("\n"))}
        >
          Same players as last time
        </Button>
      )}
      <Switch label="Lowest score wins" value={lowestWins} onChange={setLowestWins} />
    </Screen>
  );
}
