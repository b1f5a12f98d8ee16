import { useStored, Screen, Chart, Card, Text, Row, Select, Progress, Empty } from "graft";
import { subscriptions, CATEGORIES, CURRENCIES, money, monthlyTotal } from "../data";

export default function Breakdown() {
  const [currency, setCurrency] = useStored<string>("currency", "EUR");
  const active = [...subscriptions.query({ where: { paused: false }, orderBy: "name" })];
  const total = monthlyTotal(active);
  const groups = CATEGORIES.map((category) => {
    const subs = active.filter((sub) => sub.category === category);
    return { category, names: subs.map((sub) => sub.name), amount: monthlyTotal(subs) };
  })
    .filter((group) => group.amount > 0)
    .sort((a, b) => b.amount - a.amount);

  return (
    <Screen title="Breakdown">
      {groups.length === 0 ? (
        <Empty icon="chart-pie" title="Nothing to add up yet" />
      ) : (
        <Chart
          kind="pie"
          format={{ style: "currency", currency }}
          data={groups.map((group) => ({ label: group.category, value: group.amount }))}
        />
      )}
      {groups.map((group) => (
        <Card key={group.category} title={group.category}>
          <Row justify="space-between">
            <Text grow color="muted">
              {group.names.join(", ")}
            </Text>
            <Text bold>{money(group.amount)} a month</Text>
          </Row>
          <Progress label="Share" value={group.amount / total} />
        </Card>
      ))}
      <Select
        label="Currency"
        options={CURRENCIES}
        value={currency}
        onChange={(value) => setCurrency(String(value))}
      />
    </Screen>
  );
}
