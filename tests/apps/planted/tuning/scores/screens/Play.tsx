import {
  useState,
  confirm,
  share,
  Screen,
  Card,
  Row,
  Button,
  Text,
  List,
  ListItem,
  Dialog,
  NumberField,
  Empty,
} from "graft";
import { resultText, standings, useGames, type Round } from "../games";

type Draft = { index: number; points: Record<string, number | null> };

export default function Play({ id }: { id: string }) {
  const { games, update } = useGames();
  const [draft, setDraft] = useState<Draft | null>(null);
  const game = games.find((game) => game.id === id);
  if (!game)
    return (
      <Screen title="Game">
        <Empty icon="dices" title="This game was deleted" />
      </Screen>
    );
  const table = standings(game);

  const saveRound = () => {
    if (!draft) return;
    const round: Round = Object.fromEntries(
      game.players.map((player) => [player.id, draft.points[player.id] ?? 0]),
    );
    const rounds = [...game.rounds];
    rounds[draft.index] = round;
    update(id, { rounds });
    setDraft(null);
  };

  const deleteRound = (index: number) =>
    update(id, { rounds: game.rounds.filter((_, other) => other !== index) });

  const finish = async () => {
    if (await confirm("End the game and name the winner?")) update(id, { finished: true });
  };

  const shareResult = () => {
    const lines = table.map((row) => `${row.name}: ${row.total}`);
    share({ text: [`${game.title}: ${resultText(game)}`, ...lines].join("\n") });
  };

  return (
    <Screen title={game.title} keepAwake>
      {game.finished && (
        <Text variant="title" color="success">
          {resultText(game)}
        </Text>
      )}
      <Card title="Standings">
        {table.map((row) => (
          <Row key={row.id} justify="space-between">
            <Text>{row.name}</Text>
            <Text bold>{row.total}</Text>
          </Row>
        ))}
      </Card>
      {game.finished ? (
        <Row>
          <Button icon="share" onPress={shareResult}>
            Share result
          </Button>
          <Button variant="secondary" onPress={() => update(id, { finished: false })}>
            Keep playing
          </Button>
        </Row>
      ) : (
        <Row>
          <Button onPress={() => setDraft({ index: game.rounds.length, points: {} })}>Add round</Button>
          <Button variant="secondary" disabled={game.rounds.length === 0} onPress={finish}>
            Finish game
          </Button>
        </Row>
      )}
      {game.rounds.length === 0 && <Empty icon="list-ordered" title="No rounds yet" />}
      <List>
        {game.rounds.map((round, index) => (
          <ListItem
            key={index}
            title={`Round ${index + 1}`}
            subtitle={game.players.map((player) => `${player.name} ${round[player.id] ?? 0}`).join(", ")}
            onPress={() => setDraft({ index, points: round })}
            onDelete={game.finished ? undefined : () => deleteRound(index)}
          />
        ))}
      </List>
      <Dialog
        open={draft !== null}
        title={`Points for round ${(draft?.index ?? 0) + 1}`}
        onClose={() => setDraft(null)}
      >
        {game.players.map((player) => (
          <NumberField
            key={player.id}
            label={player.name}
            placeholder="0"
            value={draft?.points[player.id] ?? null}
            onChange={(value) =>
              setDraft((old) => old && { ...old, points: { ...old.points, [player.id]: value } })
            }
          />
        ))}
        <Button onPress={saveRound}>Save round</Button>
      </Dialog>
    </Screen>
  );
}
