import { useEffect, useState, back, Screen, Card, Row, Text, Button, Progress, Table, Empty } from "graft";
import { verdict } from "../data";
import { getGame, startTurn, guessed, pass, endTurn } from "../game";

const COLUMNS = [
  { key: "name", title: "Team" },
  { key: "points", title: "Points" },
];

export default function Play() {
  const game = getGame();
  const endsAt = game?.endsAt ?? null;
  const [, setTick] = useState(0);
  useEffect(() => {
    if (endsAt === null) return;
    const timer = setInterval(() => {
      setTick((tick) => tick + 1);
      if (Date.now() >= endsAt) clearInterval(timer);
    }, 1000);
    return () => clearInterval(timer);
  }, [endsAt]);
  if (!game)
    return (
      <Screen title="Charades">
        <Empty icon="drama" title="No game is running" />
      </Screen>
    );

  const table = <Table columns={COLUMNS} rows={game.sides.map(({ name, points }) => ({ name, points }))} />;
  if (game.over) {
    return (
      <Screen title="Game over" action={<Button onPress={() => back()}>Done</Button>}>
        <Text variant="display" align="center">
          {verdict(game.sides)}
        </Text>
        {table}
      </Screen>
    );
  }

  const round = Math.floor(game.turn / game.sides.length);
  const side = game.sides[game.turn % game.sides.length];
  const actor = side.players.length > 0 ? side.players[round % side.players.length] : "Anyone";
  const title = `Round ${round + 1} of ${game.rounds}`;
  if (endsAt === null) {
    return (
      <Screen title={title} action={<Button onPress={() => startTurn(game)}>Start turn</Button>}>
        <Text variant="title">{`${actor} acts for ${side.name}`}</Text>
        <Text color="muted">{`Prompts left: ${game.deck.length}`}</Text>
        {table}
      </Screen>
    );
  }

  const left = Math.max(0, Math.ceil((endsAt - Date.now()) / 1000));
  return (
    <Screen title={title} keepAwake>
      <Progress value={Math.min(1, left / game.seconds)} label={`${left} s`} />
      <Card>
        <Text variant="display" align="center">
          {left > 0 ? game.deck[0] : "Time is up"}
        </Text>
      </Card>
      {left > 0 && (
        <Row>
          <Button grow variant="secondary" disabled={game.deck.length < 2} onPress={() => pass(game)}>
            Pass
          </Button>
          <Button grow onPress={() => guessed(game)}>
            Got it
          </Button>
        </Row>
      )}
      <Text align="center">{`${side.name}: ${side.points}`}</Text>
      <Button variant="text" onPress={() => endTurn(game)}>
        End turn
      </Button>
    </Screen>
  );
}
