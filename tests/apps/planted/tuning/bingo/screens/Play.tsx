import { useState, store, back, confirm, haptic, Screen, Grid, Text, Button, Empty } from "graft";
import { results, currentGame, finish } from "../data";
import { winningLine } from "../rules";
import { Summary } from "../Summary";

export default function Play() {
  const [resultId, setResultId] = useState<string | null>(null);
  const game = currentGame();
  const result = resultId ? results.get(resultId) : undefined;
  if (result) {
    return (
      <Screen title="Game over">
        <Summary result={result} />
        <Button variant="primary" onPress={() => back()}>
          Done
        </Button>
      </Screen>
    );
  }
  if (!game)
    return (
      <Screen title="Bingo">
        <Empty icon="grid-3x3" title="No game in progress" />
      </Screen>
    );
  const toggle = (index: number) => {
    const marked = game.marked.includes(index)
      ? game.marked.filter((other) => other !== index)
      : [...game.marked, index];
    const next = { ...game, marked };
    haptic();
    if (winningLine(game.size, marked)) setResultId(finish(next));
    else store.set("game", next);
  };
  const giveUp = async () => {
    if (await confirm("End this game without a bingo?")) setResultId(finish(game));
  };
  return (
    <Screen title={game.listName} keepAwake>
      <Text color="muted">Tap a word when you hear it. A full row, column or diagonal wins.</Text>
      <Grid columns={game.size} square>
        {game.cells.map((word, index) => (
          <Button
            key={index}
            variant={game.marked.includes(index) ? "primary" : "secondary"}
            onPress={() => toggle(index)}
          >
            {word}
          </Button>
        ))}
      </Grid>
      <Button variant="text" onPress={giveUp}>
        Give up
      </Button>
    </Screen>
  );
}
