import {
  useStored,
  useToday,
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
import { runs } from "../data";
import { addDays, formatDay, formatKm, formatPace, formatTime, mondayOf } from "../format";

export default function Main() {
  const monday = mondayOf(useToday());
  const [goal] = useStored("weeklyGoal", 20);
  const weekKm = runs.sum("km", { day: { gte: monday, lt: addDays(monday, 7) } });
  const rows = runs.query({ orderBy: "day", desc: true });
  return (
    <Screen
      title="Running log"
      action={
        <Button icon="plus" onPress={() => navigate("EditRun")}>
          Add run
        </Button>
      }
    >
      <Card title="This week">
        <Text variant="title">{`${formatKm(weekKm)} of ${formatKm(goal)}`}</Text>
        <Progress value={Math.min(1, weekKm / goal)} />
      </Card>
      <Row wrap>
        <Button variant="secondary" onPress={() => navigate("Shoes")}>
          Shoes
        </Button>
        <Button variant="secondary" onPress={() => navigate("Stats")}>
          Stats
        </Button>
        <Button variant="secondary" onPress={() => navigate("Paste")}>
          Paste runs
        </Button>
      </Row>
      {rows.length === 0 && (
        <Empty icon="footprints" title="No runs yet" message="Add one, or paste your old log." />
      )}
      <List
        items={rows}
        render={(run) => (
          <ListItem
            title={run.note || `${run.kind} run`}
            subtitle={`${formatDay(run.day)}, ${formatTime(run.seconds)}, ${formatPace(run.seconds, run.km)}`}
            trailing={formatKm(run.km)}
            onPress={() => navigate("RunDetail", { id: run.id })}
            onDelete={() => runs.remove(run.id)}
          />
        )}
      />
    </Screen>
  );
}
