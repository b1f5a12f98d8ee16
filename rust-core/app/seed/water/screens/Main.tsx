import { Button, Progress, Row, Screen, Text, useStored, useToday } from "graft";

const GOAL = 8;

export default function Main() {
  const [glasses, setGlasses] = useStored(`day:${useToday()}`, 0);
  return (
    <Screen title="Water">
      <Text variant="display">
        {glasses} of {GOAL}
      </Text>
      <Progress value={glasses / GOAL} />
      <Row>
        <Button icon="plus" onPress={() => setGlasses(glasses + 1)}>
          Add a glass
        </Button>
        <Button variant="text" disabled={glasses === 0} onPress={() => setGlasses(glasses - 1)}>
          Undo
        </Button>
      </Row>
    </Screen>
  );
}
