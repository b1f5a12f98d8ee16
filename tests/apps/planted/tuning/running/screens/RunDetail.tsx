import { back, confirm, navigate, Screen, Text, Button, List, ListItem, Empty } from "graft";
import { runs, shoes } from "../data";
import { formatDay, formatKm, formatPace, formatTime } from "../format";

export default function RunDetail({ id }: { id: string }) {
  const run = runs.get(id);
  if (!run)
    return (
      <Screen title="Run">
        <Empty title="This run was deleted" />
      </Screen>
    );
  const shoe = run.shoeId ? shoes.get(run.shoeId) : undefined;
  async function remove() {
    if (!(await confirm("Delete this run?"))) return;
    runs.remove(id);
    back();
  }
  return (
    <Screen
      title={formatDay(run.day)}
      action={<Button onPress={() => navigate("EditRun", { id })}>Edit</Button>}
    >
      <Text variant="display">{formatKm(run.km)}</Text>
      {run.note !== "" && <Text>{run.note}</Text>}
      <List>
        <ListItem title="Time" trailing={formatTime(run.seconds)} />
        <ListItem title="Pace" trailing={formatPace(run.seconds, run.km)} />
        <ListItem title="Kind" trailing={run.kind} />
        <ListItem title="Shoe" trailing={shoe?.name ?? "None"} />
      </List>
      <Button variant="danger" onPress={remove}>
        Delete run
      </Button>
    </Screen>
  );
}
