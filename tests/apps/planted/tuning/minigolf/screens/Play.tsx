import { useState, Screen, Card, Row, Text, Stepper, Button, Progress, Empty } from "graft";
import { rounds, sum, MAX_STROKES } from "../data";
import { Setup } from "../Setup";
import { Result } from "../Result";

export default function Play(props: { id?: string; courseId?: string }) {
  const [id, setId] = useState(props.id);
  if (!id) return <Setup courseId={props.courseId} onStart={setId} />;
  const round = rounds.get(id);
  if (!round)
    return (
      <Screen title="Round">
        <Empty icon="flag-off" title="This round was deleted" />
      </Screen>
    );
  if (round.done) return <Result id={id} round={round} />;
  const at = round.hole;
  const hole = round.holes[at];
  const last = at === round.holes.length - 1;
  const score = (who: number, value: number) => {
    const players = round.players.map((p, i) =>
      i === who ? { ...p, strokes: p.strokes.map((s, h) => (h === at ? value : s)) } : p,
    );
    rounds.update(id, { players });
  };
  return (
    <Screen title={round.course} keepAwake>
      <Progress label={`Hole ${at + 1} of ${round.holes.length}`} value={(at + 1) / round.holes.length} />
      <Card title={hole ? `${hole.name} · par ${hole.par}` : "Hole"}>
        {round.players.map((p, i) => (
          <Stepper
            key={i}
            label={p.name}
            min={1}
            max={MAX_STROKES}
            value={p.strokes[at] ?? 1}
            onChange={(value) => score(i, value)}
          />
        ))}
      </Card>
      <Text color="muted">
        {round.players.map((p) => `${p.name} ${sum(p.strokes.slice(0, at + 1))}`).join(" · ")}
      </Text>
      <Row justify="space-between">
        <Button variant="secondary" disabled={at === 0} onPress={() => rounds.update(id, { hole: at - 1 })}>
          Previous hole
        </Button>
        {last ? (
          <Button onPress={() => rounds.update(id, { done: true })}>Finish round</Button>
        ) : (
          <Button onPress={() => rounds.update(id, { hole: at + 1 })}>Next hole</Button>
        )}
      </Row>
    </Screen>
  );
}
