import { Screen, Card, Text, Progress, Chart, Table, Empty } from "graft";
import { trips, places, dayLabels, yen, CATEGORIES } from "../data";

export default function Costs({ id }: { id: string }) {
  const trip = trips.get(id);
  if (!trip)
    return (
      <Screen title="費用">
        <Empty title="この旅行は削除されました" />
      </Screen>
    );
  const total = places.sum("cost", { tripId: id });
  const unpaid = places.sum("cost", { tripId: id, paid: false });
  const byCategory = CATEGORIES.map((label) => ({
    label,
    value: places.sum("cost", { tripId: id, category: label }),
  })).filter((row) => row.value > 0);
  const byDay = dayLabels(trip).map((label, i) => ({
    label,
    count: places.count({ tripId: id, day: i + 1 }),
    cost: yen(places.sum("cost", { tripId: id, day: i + 1 })),
  }));
  return (
    <Screen title={`${trip.name}の費用`}>
      <Card title={`合計 ${yen(total)}`}>
        <Text>{`1人あたり ${yen(total / trip.people)}`}</Text>
        <Text>{`未払い ${yen(unpaid)}`}</Text>
      </Card>
      {trip.budget !== null && trip.budget > 0 && (
        <Card title={`予算 ${yen(trip.budget)}`}>
          <Progress label="予算の消化" value={Math.min(1, total / trip.budget)} />
          <Text color={total > trip.budget ? "danger" : "success"}>
            {total > trip.budget ? `${yen(total - trip.budget)}オーバー` : `残り ${yen(trip.budget - total)}`}
          </Text>
        </Card>
      )}
      {byCategory.length > 0 && <Chart kind="pie" data={byCategory} />}
      <Table
        columns={[
          { key: "label", title: "日程" },
          { key: "count", title: "件数" },
          { key: "cost", title: "費用" },
        ]}
        rows={byDay}
      />
    </Screen>
  );
}
