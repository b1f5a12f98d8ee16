import { useStored, useToday, Screen, Card, Text, NumberField, Table, Empty } from "graft";
import { sales, money, dayLabel, EURO } from "../data";

export default function Takings() {
  const today = useToday();
  const [float, setFloat] = useStored<number | null>("float", null);
  const days = [...new Set(sales.query({ orderBy: "day", desc: true }).map((s) => s.day))];
  const rows = days.map((day) => ({
    day: dayLabel(day),
    cash: money(sales.sum("amount", { day, payment: "Cash" })),
    card: money(sales.sum("amount", { day, payment: "Card" })),
  }));
  const best = sales.query({ orderBy: "amount", desc: true, limit: 1 }).at(0);
  const inTin = Math.round((float ?? 0) * 100) + sales.sum("amount", { day: today, payment: "Cash" });
  return (
    <Screen title="Takings">
      <Card title="Cash tin">
        <NumberField label="Change at the start" min={0} format={EURO} value={float} onChange={setFloat} />
        <Text bold>The tin should hold {money(inTin)}</Text>
      </Card>
      {best ? (
        <Card title="All markets">
          <Text variant="display">{money(sales.sum("amount"))}</Text>
          <Text>From your own things: {money(sales.sum("amount", { ownerId: "" }))}</Text>
          <Text color="muted">
            Best sale: {best.name}, {money(best.amount)}
          </Text>
        </Card>
      ) : (
        <Empty icon="coins" title="No takings yet" />
      )}
      {rows.length > 0 && (
        <Table
          rows={rows}
          columns={[
            { key: "day", title: "Day" },
            { key: "cash", title: "Cash" },
            { key: "card", title: "Card" },
          ]}
        />
      )}
    </Screen>
  );
}
