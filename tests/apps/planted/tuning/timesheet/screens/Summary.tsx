import { useState, useToday, share, Screen, Row, Button, Text, Card, Table, Chart, Empty } from "graft";
import { monthTotals, monthText, shiftMonth, money, hoursText } from "../data";

export default function Summary() {
  const today = useToday();
  const [month, setMonth] = useState(today.slice(0, 7));
  const totals = monthTotals(month);
  const hours = totals.reduce((sum, t) => sum + t.hours, 0);
  const amount = totals.reduce((sum, t) => sum + t.amount, 0);
  function send() {
    const lines = totals.map((t) => `${t.name}: ${hoursText(t.hours)}, ${money(t.amount)}`);
    share({ text: [monthText(month), ...lines, `Total: ${money(amount)}`].join("\n") });
  }
  return (
    <Screen title="Monthly summary">
      <Row justify="space-between">
        <Button
          variant="text"
          icon="chevron-left"
          a11yLabel="Previous month"
          onPress={() => setMonth(shiftMonth(month, -1))}
        />
        <Text variant="heading">{monthText(month)}</Text>
        <Button
          variant="text"
          icon="chevron-right"
          a11yLabel="Next month"
          onPress={() => setMonth(shiftMonth(month, 1))}
        />
      </Row>
      {totals.length === 0 ? (
        <Empty icon="calendar" title="No hours this month" />
      ) : (
        <>
          <Card title="Earned">
            <Text variant="display">{money(amount)}</Text>
            <Text color="muted">{`${hoursText(hours)} worked, ${money(amount / hours)} an hour on average`}</Text>
          </Card>
          <Table
            columns={[
              { key: "name", title: "Client" },
              { key: "time", title: "Hours" },
              { key: "pay", title: "Amount" },
            ]}
            rows={totals.map((t) => ({ name: t.name, time: hoursText(t.hours), pay: money(t.amount) }))}
          />
          <Chart kind="pie" data={totals.map((t) => ({ label: t.name, value: t.hours }))} />
          <Button variant="secondary" icon="share" onPress={send}>
            Share
          </Button>
        </>
      )}
    </Screen>
  );
}
