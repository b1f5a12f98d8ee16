import { navigate, Screen, Card, Row, Text, Button, Empty } from "graft";
import { children, rounds, accuracy, trickiest, show } from "../data";

export default function Child({ id }: { id: string }) {
  const child = children.get(id);
  if (!child)
    return (
      <Screen title="Child">
        <Empty title="This child was removed" />
      </Screen>
    );
  const tricky = trickiest(id);
  return (
    <Screen
      title={child.name}
      action={
        <Button icon="play" onPress={() => navigate("Play", { id })}>
          Start a round
        </Button>
      }
    >
      <Card title={accuracy(id)}>
        <Text>{`Rounds played: ${rounds.count({ childId: id })}`}</Text>
        <Text>{`${child.length} questions a round, from tables ${child.tables.join(", ")}`}</Text>
        {child.own.length > 0 && <Text>{`Homework: ${child.own.map(show).join(", ")}`}</Text>}
      </Card>
      {tricky.length > 0 && (
        <Card title="Worth practising">
          {tricky.map(([question, times]) => (
            <Text key={question}>{`${question}, missed ${times === 1 ? "once" : `${times} times`}`}</Text>
          ))}
        </Card>
      )}
      <Row wrap>
        <Button variant="secondary" onPress={() => navigate("History", { id })}>
          History
        </Button>
        <Button variant="secondary" onPress={() => navigate("Homework", { id })}>
          Homework
        </Button>
        <Button variant="text" onPress={() => navigate("Edit", { id })}>
          Edit
        </Button>
      </Row>
    </Screen>
  );
}
