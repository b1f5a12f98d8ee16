import {
  useState,
  confirm,
  Screen,
  Card,
  Text,
  Tabs,
  Progress,
  List,
  ListItem,
  Dialog,
  Row,
  Button,
  Empty,
} from "graft";
import { games, points, ranking, showDay, winners } from "../data";
import { BOXES, BONUS, BONUS_AT, filled, upperSum, type Box } from "../rules";

export default function Game({ id }: { id: string }) {
  const game = games.get(id);
  const [picked, setPicked] = useState<string | null>(null);
  const [box, setBox] = useState<Box | null>(null);
  if (!game)
    return (
      <Screen title="Yatzy">
        <Empty icon="dice-5" title="This game was deleted" />
      </Screen>
    );

  const { players, finished } = game;
  const round = Math.min(...players.map((p) => filled(p.scores)));
  const onTurn = players.find((p) => filled(p.scores) === round);
  const player = players.find((p) => p.name === picked) ?? onTurn;
  const hasCard = players.every((p) => p.final === undefined);

  function enter(value: number | null) {
    if (!box || !player) return;
    const scores = { ...player.scores };
    if (value === null) delete scores[box.key];
    else scores[box.key] = value;
    const next = players.map((p) => (p.name === player.name ? { ...p, scores } : p));
    const complete = next.every((p) => filled(p.scores) === BOXES.length);
    games.update(id, { players: next, finished: finished || complete });
    setBox(null);
    if (!finished) setPicked(null);
  }

  async function endEarly() {
    if (await confirm("End the game now? Empty boxes count as 0.")) games.update(id, { finished: true });
  }

  return (
    <Screen
      title={finished ? showDay(game.day) : `Round ${round + 1} of ${BOXES.length}`}
      keepAwake={!finished}
    >
      <Card title={finished ? `Won by ${winners(game).join(" and ")}` : `${onTurn?.name}'s turn`}>
        {ranking(game).map((p) => (
          <Text key={p.name}>
            {p.name}: {points(p)}
          </Text>
        ))}
      </Card>
      {hasCard && player && (
        <>
          <Tabs
            tabs={players.map((p) => p.name)}
            value={player.name}
            onChange={(value) => setPicked(String(value))}
          />
          <Progress
            label={`Bonus of ${BONUS}: ${upperSum(player.scores)} of ${BONUS_AT}`}
            value={Math.min(1, upperSum(player.scores) / BONUS_AT)}
          />
          <List>
            {BOXES.map((row) => (
              <ListItem
                key={row.key}
                title={row.label}
                trailing={String(player.scores[row.key] ?? "–")}
                onPress={() => setBox(row)}
              />
            ))}
          </List>
        </>
      )}
      {!finished && (
        <Button variant="secondary" onPress={endEarly}>
          End game
        </Button>
      )}
      <Dialog
        open={box !== null}
        title={box ? `${box.label} for ${player?.name}` : ""}
        onClose={() => setBox(null)}
      >
        <Row wrap>
          {box?.scores.map((value) => (
            <Button key={value} variant="secondary" onPress={() => enter(value)}>
              {String(value)}
            </Button>
          ))}
        </Row>
        <Button variant="danger" onPress={() => enter(0)}>
          Cross out
        </Button>
        {box && player?.scores[box.key] !== undefined && (
          <Button variant="text" onPress={() => enter(null)}>
            Clear box
          </Button>
        )}
      </Dialog>
    </Screen>
  );
}
