import { useToday, navigate, back, confirm, Screen, Card, Text, Switch, Button, Empty } from "graft";
import { subscriptions, priceChanges, CYCLES, money, perMonth } from "../data";
import { showDay, upcoming } from "../dates";

export default function Detail({ id }: { id: string }) {
  const today = useToday();
  const sub = subscriptions.get(id);
  if (!sub)
    return (
      <Screen title="Subscription">
        <Empty icon="repeat" title="It was deleted" />
      </Screen>
    );
  const changes = [...priceChanges.query({ where: { subscriptionId: id }, orderBy: "day", desc: true })];

  async function remove() {
    if (!(await confirm("Delete this subscription and its price history?"))) return;
    for (const change of changes) priceChanges.remove(change.id);
    subscriptions.remove(id);
    back();
  }

  return (
    <Screen
      title={sub.name}
      action={
        <Button icon="pencil" onPress={() => navigate("Edit", { id })}>
          Edit
        </Button>
      }
    >
      <Card>
        <Text variant="display">{money(sub.price)}</Text>
        <Text>
          {CYCLES[sub.cycle].label}, {sub.category}
        </Text>
        {sub.cycle !== "monthly" && <Text color="muted">About {money(perMonth(sub))} a month</Text>}
      </Card>
      <Switch
        label="Pause payments"
        value={sub.paused}
        onChange={(paused) => subscriptions.update(id, { paused })}
      />
      {!sub.paused && (
        <Card title="Next payments">
          {upcoming(sub, today, 3).map((day) => (
            <Text key={day}>{showDay(day)}</Text>
          ))}
        </Card>
      )}
      {changes.length > 0 && (
        <Card title="Price history">
          {changes.map((change) => (
            <Text key={change.id}>
              {showDay(change.day)}: {money(change.from)} to {money(change.to)}
            </Text>
          ))}
        </Card>
      )}
      <Button variant="danger" onPress={remove}>
        Delete
      </Button>
    </Screen>
  );
}
