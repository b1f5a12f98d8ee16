import { useState, back, confirm, Screen, Text, TextField, Button, Empty } from "graft";
import { bracket, laterResults, roundName, tally } from "../bracket";
import { nameOf, results, tournaments, type Game } from "../data";
import { parseGames } from "../parse";

export default function Score({ id, round, slot }: { id: string; round: number; slot: number }) {
  const rounds = bracket(id);
  const match = rounds[round]?.[slot];
  const [text, setText] = useState(match?.games.map((game) => game.join("-")).join("\n") ?? "");
  const [error, setError] = useState("");
  if (!match?.a || !match.b)
    return (
      <Screen>
        <Empty icon="clock" title="This match is not ready" />
      </Screen>
    );
  const { a, b } = match;
  const bestOf = tournaments.get(id)?.bestOf ?? 3;

  async function record(winnerId: string, games: Game[]) {
    const later = winnerId === match.winnerId ? [] : laterResults(rounds, round, slot);
    if (
      later.length > 0 &&
      !(await confirm("A new winner clears the later scores that followed from this match. Go on?"))
    )
      return;
    for (const resultId of later) results.remove(resultId);
    if (match.resultId) results.update(match.resultId, { winnerId, games });
    else results.add({ tournamentId: id, round, slot, winnerId, games });
    back();
  }
  async function save() {
    const parsed = parseGames(text, bestOf);
    if (parsed.error) return setError(parsed.error);
    const [wonA, wonB] = tally(parsed.games);
    await record(wonA > wonB ? a : b, parsed.games);
  }

  return (
    <Screen title={roundName(round, rounds.length)} action={<Button onPress={save}>Save score</Button>}>
      <Text variant="title">
        {nameOf(a)} v {nameOf(b)}
      </Text>
      <Text color="muted">
        Best of {bestOf}. One game a line, with the points of {nameOf(a)} first.
      </Text>
      <TextField
        multiline
        label="Games"
        placeholder={"11-7\n9-11\n12-10"}
        value={text}
        onChange={(value) => {
          setText(value);
          setError("");
        }}
      />
      {error !== "" && <Text color="danger">{error}</Text>}
      <Button variant="text" onPress={() => record(a, [])}>{`Walkover for ${nameOf(a)}`}</Button>
      <Button variant="text" onPress={() => record(b, [])}>{`Walkover for ${nameOf(b)}`}</Button>
    </Screen>
  );
}
