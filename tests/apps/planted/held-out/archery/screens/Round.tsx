import {
  back,
  confirm,
  navigate,
  Screen,
  Card,
  Row,
  Text,
  Progress,
  Button,
  List,
  ListItem,
  Empty,
} from "graft";
import { rounds, formatOf, endTotal, total, isComplete, personalBest, dayLabel } from "../data";

export default function Round({ id }: { id: string }) {
  const round = rounds.get(id);
  if (!round)
    return (
      <Screen title="Round">
        <Empty title="This round was deleted" />
      </Screen>
    );
  const format = formatOf(round.format);
  const arrows = round.ends.flat();
  const score = total(round);
  const average = arrows.length > 0 ? (score / arrows.length).toFixed(1) : "–";
  const best = personalBest(round.format, round.bow);
  const removeEnd = (index: number) => rounds.update(id, { ends: round.ends.filter((_, i) => i !== index) });
  async function remove() {
    if (!(await confirm("Delete this round and its scores?"))) return;
    rounds.remove(id);
    back();
  }
  return (
    <Screen title={format.name} keepAwake>
      <Card title={`${dayLabel(round.day)}, ${round.bow}`}>
        <Text variant="display">
          {score} / {format.ends * format.arrows * 10}
        </Text>
        <Text color="muted">
          Average {average}, Xs {arrows.filter((a) => a === "X").length}, misses{" "}
          {arrows.filter((a) => a === "M").length}
        </Text>
        <Progress
          value={round.ends.length / format.ends}
          label={`${round.ends.length} of ${format.ends} ends`}
        />
        {round.notes !== "" && <Text>{round.notes}</Text>}
      </Card>
      {isComplete(round) ? (
        <Card title="Round finished">
          {best?.id === id && (
            <Text bold color="success">
              Personal best!
            </Text>
          )}
          {best && best.id !== id && (
            <Text>
              Your best is {total(best)}, from {dayLabel(best.day)}.
            </Text>
          )}
        </Card>
      ) : (
        <Row>
          <Button grow onPress={() => navigate("End", { id, index: round.ends.length })}>
            Score next end
          </Button>
          <Button variant="secondary" onPress={() => navigate("Paste", { id })}>
            Paste ends
          </Button>
        </Row>
      )}
      <List
        items={round.ends}
        render={(end, index) => (
          <ListItem
            title={`End ${index + 1}`}
            subtitle={end.join("  ")}
            trailing={`${endTotal(end)} (${endTotal(round.ends.slice(0, index + 1).flat())})`}
            onPress={() => navigate("End", { id, index })}
            onDelete={() => removeEnd(index)}
          />
        )}
      />
      <Row>
        <Button variant="text" onPress={() => navigate("Details", { id })}>
          Edit details
        </Button>
        <Button variant="danger" onPress={remove}>
          Delete round
        </Button>
      </Row>
    </Screen>
  );
}
