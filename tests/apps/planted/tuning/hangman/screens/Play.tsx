import { useStored, useToday, haptic, Screen, Card, Grid, Text, Button, Progress, Empty } from "graft";
import { ALPHABET, LIVES, masked, misses, newGame, points, status } from "../game";
import type { Game, Result, WordList } from "../game";

export default function Play() {
  const today = useToday();
  const [lists] = useStored<WordList[]>("lists", []);
  const [results, setResults] = useStored<Result[]>("results", []);
  const [game, setGame] = useStored<Game | null>("game", null);
  if (!game)
    return (
      <Screen title="Hangman">
        <Empty icon="whole-word" title="Pick a list to play" />
      </Screen>
    );

  const state = status(game);
  const left = LIVES - misses(game).length;
  const list = lists.find((list) => list.id === game.listId);

  const guess = (letter: string) => {
    const next: Game = { ...game, guesses: [...game.guesses, letter] };
    setGame(next);
    haptic();
    if (status(next) === "playing") return;
    const result: Result = {
      id: crypto.randomUUID(),
      word: next.word,
      listName: next.listName,
      won: status(next) === "won",
      points: points(next),
      day: today,
    };
    setResults((all) => [result, ...all]);
  };

  return (
    <Screen title={game.listName}>
      <Text variant="display" align="center">
        {masked(game)}
      </Text>
      {game.hint !== "" && (
        <Text color="muted" align="center">
          Hint: {game.hint}
        </Text>
      )}
      <Progress value={left / LIVES} label={`${left} of ${LIVES} lives`} />
      {state === "playing" ? (
        <Grid columns={7}>
          {ALPHABET.map((letter) => (
            <Button
              key={letter}
              variant="secondary"
              disabled={game.guesses.includes(letter)}
              onPress={() => guess(letter)}
            >
              {letter}
            </Button>
          ))}
        </Grid>
      ) : (
        <Card title={state === "won" ? "You won!" : "Game over"}>
          <Text>{state === "won" ? `${points(game)} points` : `The word was ${game.word}.`}</Text>
          {list && <Button onPress={() => setGame(newGame(list, results))}>Next word</Button>}
        </Card>
      )}
    </Screen>
  );
}
