import {
  useState,
  useStored,
  useToday,
  store,
  back,
  Screen,
  Card,
  Progress,
  Text,
  TextField,
  Row,
  Button,
  List,
  ListItem,
} from "graft";
import { words, scores, bestScore } from "../data";
import { clean, pointsFor, scramble, shuffle } from "../game";

function deal(listId: string) {
  return shuffle([...words.query({ where: { listId } })])
    .slice(0, store.get("roundLength", 5))
    .map((word) => ({ text: word.text, hint: word.hint, letters: scramble(word.text) }));
}

export default function Play({ listId }: { listId: string }) {
  const today = useToday();
  const [player, setPlayer] = useStored("player", "");
  const [round, setRound] = useState(() => deal(listId));
  const [results, setResults] = useState<{ text: string; points: number }[]>([]);
  const [guess, setGuess] = useState("");
  const [hinted, setHinted] = useState(false);
  const [wrong, setWrong] = useState(false);
  const current = round[results.length];
  const points = results.reduce((sum, result) => sum + result.points, 0);
  const solved = results.filter((result) => result.points > 0).length;

  function next(earned: number) {
    setResults([...results, { text: current.text, points: earned }]);
    setGuess("");
    setHinted(false);
    setWrong(false);
  }
  function check() {
    if (clean(guess) === current.text) next(pointsFor(current.text, hinted));
    else setWrong(true);
  }
  function save() {
    scores.add({ listId, player: player.trim() || "Me", points, solved, total: round.length, day: today });
    back();
  }
  function again() {
    setRound(deal(listId));
    setResults([]);
  }

  if (!current) {
    const best = bestScore(listId);
    return (
      <Screen title="Round over">
        <Text variant="display">{points} points</Text>
        <Text>
          You solved {solved} of {round.length}.
        </Text>
        {points > (best?.points ?? 0) && <Text color="success">A new best for this list!</Text>}
        <List
          items={results}
          render={(result) => (
            <ListItem title={result.text} trailing={result.points > 0 ? `+${result.points}` : "Skipped"} />
          )}
        />
        <TextField label="Your name" value={player} onChange={setPlayer} />
        <Button onPress={save}>Save score</Button>
        <Button variant="text" onPress={again}>
          Play again without saving
        </Button>
      </Screen>
    );
  }
  return (
    <Screen title={`Word ${results.length + 1} of ${round.length}`}>
      <Progress value={results.length / round.length} label={`${points} points`} />
      <Card>
        <Text variant="display" align="center">
          {[...current.letters.toUpperCase()].join(" ")}
        </Text>
        {hinted && (
          <Text align="center">{current.hint || `Starts with ${current.text[0].toUpperCase()}`}</Text>
        )}
      </Card>
      <TextField autoFocus label="Answer" value={guess} onChange={setGuess} onSubmit={check} />
      {wrong && <Text color="danger">Not that one. Try again.</Text>}
      <Row>
        <Button disabled={!guess.trim()} onPress={check}>
          Check
        </Button>
        <Button variant="secondary" disabled={hinted} onPress={() => setHinted(true)}>
          Hint
        </Button>
        <Button variant="text" onPress={() => next(0)}>
          Skip
        </Button>
      </Row>
    </Screen>
  );
}
