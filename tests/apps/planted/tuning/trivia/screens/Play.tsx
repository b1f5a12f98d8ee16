import {
  useReducer,
  useState,
  useToday,
  store,
  back,
  Screen,
  Row,
  Card,
  Text,
  TextField,
  Button,
  Progress,
  Empty,
} from "graft";
import { isOver, newGame, reduce, type Game } from "../game";
import { TOP, ranked, type Question, type Score } from "../quiz";

const deal = (): Game =>
  newGame(store.get<Question[]>("questions", []), store.get<boolean>("shuffled", false));

function GameOver({ game, onRestart }: { game: Game; onRestart: () => void }) {
  const today = useToday();
  const [player, setPlayer] = useState(store.get<string>("player", ""));
  const scores = ranked(store.get<Score[]>("scores", []));
  const best = scores[0]?.points ?? 0;
  const qualifies = game.points > 0 && (scores.length < TOP || game.points > scores[TOP - 1].points);

  function save() {
    const score: Score = { id: crypto.randomUUID(), player: player.trim(), points: game.points, day: today };
    store.set("scores", ranked([...scores, score]));
    store.set("player", score.player);
    back();
  }

  return (
    <Card title={game.lives === 0 ? "Game over" : "You made it to the end!"}>
      <Text variant="display">{`${game.points} points`}</Text>
      <Text>{game.points > best ? "A new best!" : `The best is ${best}.`}</Text>
      {qualifies && (
        <Row>
          <TextField grow label="Your name" value={player} onChange={setPlayer} />
          <Button disabled={!player.trim()} onPress={save}>
            Save score
          </Button>
        </Row>
      )}
      <Button variant="secondary" onPress={onRestart}>
        Play again
      </Button>
    </Card>
  );
}

export default function Play() {
  const [first] = useState(deal);
  const [game, dispatch] = useReducer(reduce, first);
  if (game.rounds.length === 0)
    return (
      <Screen title="Play">
        <Empty icon="list" title="Add some questions first" />
      </Screen>
    );
  if (isOver(game)) {
    return (
      <Screen title="Result">
        <GameOver game={game} onRestart={() => dispatch({ type: "restart", game: deal() })} />
      </Screen>
    );
  }

  const round = game.rounds[game.index];
  const right = game.picked === round.answer;
  return (
    <Screen title={`Question ${game.index + 1} of ${game.rounds.length}`}>
      <Row justify="space-between">
        <Text color="danger">{`Lives: ${game.lives}`}</Text>
        <Text bold>{`${game.points} points`}</Text>
      </Row>
      <Progress value={game.index / game.rounds.length} />
      <Text variant="title">{round.text}</Text>
      {round.options.map((option) => (
        <Button
          key={option}
          variant="secondary"
          disabled={game.picked !== null}
          onPress={() => dispatch({ type: "pick", option })}
        >
          {option}
        </Button>
      ))}
      {game.picked !== null && (
        <Card>
          <Text color={right ? "success" : "danger"}>
            {right ? "Correct!" : `No, it is ${round.answer}.`}
          </Text>
          <Button onPress={() => dispatch({ type: "next" })}>Next</Button>
        </Card>
      )}
    </Screen>
  );
}
