import {
  useState,
  useToday,
  navigate,
  Screen,
  Card,
  Text,
  Row,
  Button,
  Tabs,
  List,
  ListItem,
  Empty,
} from "graft";
import { subscriptions, CYCLES, money, monthlyTotal } from "../data";
import { dueText, nextDue } from "../dates";

export default function Main() {
  const today = useToday();
  const [tab, setTab] = useState("Active");
  const active = [...subscriptions.query({ where: { paused: false } })];
  const paused = [...subscriptions.query({ where: { paused: true } })];
  const rows = (tab === "Active" ? active : paused)
    .map((sub) => ({ ...sub, due: nextDue(sub, today) }))
    .sort((a, b) => a.due.localeCompare(b.due) || a.name.localeCompare(b.name));
  const total = monthlyTotal(active);

  return (
    <Screen
      title="Subscriptions"
      action={
        <Button icon="plus" onPress={() => navigate("Edit")}>
          Add subscription
        </Button>
      }
    >
      <Card title="Per month">
        <Text variant="display">{money(total)}</Text>
        <Text color="muted">{money(total * 12)} a year</Text>
      </Card>
      <Row>
        <Button variant="secondary" icon="chart-pie" onPress={() => navigate("Breakdown")}>
          Breakdown
        </Button>
        <Button variant="secondary" icon="clipboard-paste" onPress={() => navigate("Paste")}>
          Paste a list
        </Button>
      </Row>
      <Tabs tabs={["Active", "Paused"]} value={tab} onChange={(value) => setTab(String(value))} />
      {rows.length === 0 && (
        <Empty icon="repeat" title={tab === "Active" ? "No subscriptions yet" : "Nothing is paused"} />
      )}
      <List
        items={rows}
        render={(sub) => (
          <ListItem
            title={sub.name}
            subtitle={`${CYCLES[sub.cycle].label}, ${sub.paused ? "paused" : dueText(sub.due, today)}`}
            trailing={money(sub.price)}
            onPress={() => navigate("Detail", { id: sub.id })}
            onDelete={() => subscriptions.remove(sub.id)}
          />
        )}
      />
    </Screen>
  );
}
