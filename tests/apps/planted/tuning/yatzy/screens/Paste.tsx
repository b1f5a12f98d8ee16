import { useState, useToday, back, toast, Screen, Text, TextField, Button } from "graft";
import { games, hasDuplicates, type Game, type Player } from "../data";

function parseLine(line: string, today: string): Game | null {
  const dated = /^(\d{4}-\d{2}-(\d{2}))[:\s]+(.*)$/.exec(line);
  const day = dated?.[1] ?? today;
  if (dated && new Date(day + "T12:00").getDate() !== Number(dated[2])) return null;
  const players: Player[] = [];
  for (const part of (dated?.[3] ?? line).split(",")) {
    const match = /^(.+?)[:\s]+(\d{1,3})$/.exec(part.trim());
    if (!match) return null;
    players.push({ name: match[1] ?? "", scores: {}, final: Number(match[2]) });
  }
  if (hasDuplicates(players.map((player) => player.name))) return null;
  return { day, created: Date.now(), finished: true, players };
}

export default function Paste() {
  const today = useToday();
  const [text, setText] = useState("");
  const [problem, setProblem] = useState("");

  function save() {
    const found: Game[] = [];
    for (const line of text
      .split("\n")
      .map((part) => part.trim())
      .filter(Boolean)) {
      const game = parseLine(line, today);
      if (!game) return setProblem(`This line is not clear: ${line}`);
      found.push(game);
    }
    for (const game of found) games.add(game);
    toast(`Added ${found.length} to past games`);
    back();
  }

  return (
    <Screen
      title="Paste old games"
      action={
        <Button disabled={!text.trim()} onPress={save}>
          Add games
        </Button>
      }
    >
      <Text color="muted">
        One game a line: the day if you know it, then each player with their final score.
      </Text>
      <TextField
        multiline
        label="Games"
        placeholder={"2025-12-26: Sam 212, Alex 187\nSam 164, Alex 240"}
        value={text}
        onChange={setText}
      />
      {problem !== "" && <Text color="danger">{problem}</Text>}
    </Screen>
  );
}
