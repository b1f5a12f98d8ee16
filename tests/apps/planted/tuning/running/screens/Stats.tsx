import { useStored, useToday, Screen, Card, Text, Chart, Stepper, List, ListItem } from "graft";
import { runs } from "../data";
import { addDays, formatDay, formatKm, formatPace, mondayOf } from "../format";

const BANDS = [
  { title: "Under 10 km", gte: 0, lt: 10 },
  { title: "10 km and more", gte: 10, lt: 21 },
  { title: "Half marathon and more", gte: 21, lt: 100000 },
];

export default function Stats() {
  const monday = mondayOf(useToday());
  const [goal, setGoal] = useStored("weeklyGoal", 20);
  const weeks = [7, 6, 5, 4, 3, 2, 1, 0].map((ago) => {
    const from = addDays(monday, -7 * ago);
    return { label: from.slice(5), value: runs.sum("km", { day: { gte: from, lt: addDays(from, 7) } }) };
  });
  const bests = BANDS.flatMap(({ title, gte, lt }) => {
    const within = [...runs.query({ where: { km: { gte, lt } } })];
    within.sort((a, b) => a.seconds / a.km - b.seconds / b.km);
    return within.length > 0 ? [{ title, run: within[0] }] : [];
  });
  return (
    <Screen title="Stats">
      <Text variant="heading">{`${formatKm(runs.sum("km"))} in all`}</Text>
      <Stepper label="Weekly goal (km)" value={goal} min={5} max={250} step={5} onChange={setGoal} />
      <Card title="Last eight weeks">
        <Chart kind="bar" data={weeks} />
      </Card>
      {bests.length > 0 && <Text variant="heading">Best pace</Text>}
      <List>
        {bests.map(({ title, run }) => (
          <ListItem
            key={title}
            title={title}
            subtitle={formatDay(run.day)}
            trailing={formatPace(run.seconds, run.km)}
          />
        ))}
      </List>
    </Screen>
  );
}
