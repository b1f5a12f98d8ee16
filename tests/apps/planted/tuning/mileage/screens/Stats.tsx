import { Screen, Card, Chart, ListItem, Empty } from "graft";
import { PURPOSES, consumption, loadFills, loadTrips, sum, type Fill } from "../log";

function costByMonth(fills: Fill[]): { label: string; value: number }[] {
  const totals: Record<string, number> = {};
  for (const fill of fills) {
    const month = fill.date.slice(0, 7);
    totals[month] = (totals[month] ?? 0) + fill.cost;
  }
  return Object.keys(totals)
    .sort()
    .slice(-12)
    .map((month) => ({ label: month, value: Math.round(totals[month]) }));
}

export default function Stats() {
  const fills = loadFills();
  const trips = loadTrips();
  const average = consumption(fills);
  const spent = sum(fills.map((fill) => fill.cost));
  const litres = sum(fills.map((fill) => fill.litres));

  return (
    <Screen title="Statistics">
      {fills.length + trips.length === 0 && <Empty icon="chart-line" title="Nothing logged yet" />}
      {fills.length > 0 && (
        <Card title="Fuel">
          <ListItem
            title="Consumption"
            trailing={average === null ? "Needs two fill-ups" : `${average.toFixed(1)} l/100 km`}
          />
          <ListItem title="Spent" trailing={`€${spent.toFixed(2)}`} />
          <ListItem title="Average price" trailing={`€${(spent / litres).toFixed(3)} a litre`} />
          <Chart kind="bar" a11yLabel="Cost by month" data={costByMonth(fills)} />
        </Card>
      )}
      {trips.length > 0 && (
        <Card title="Trips">
          {PURPOSES.map((purpose) => {
            const km = sum(trips.filter((trip) => trip.purpose === purpose).map((trip) => trip.km));
            return <ListItem key={purpose} title={purpose} trailing={`${Math.round(km)} km`} />;
          })}
        </Card>
      )}
    </Screen>
  );
}
