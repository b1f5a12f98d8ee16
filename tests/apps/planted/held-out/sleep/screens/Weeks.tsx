import { useState, useToday, Screen, Row, Card, Text, Button, Chart, Empty, Stepper } from "graft";
import { asleep, averages, useGoal, week } from "../data";
import { addDays, dayLabel, duration, mondayOf, weekday } from "../time";

export default function Weeks() {
  const today = useToday();
  const [weeksBack, setWeeksBack] = useState(0);
  const [goal, setGoal] = useGoal();
  const monday = addDays(mondayOf(today), -7 * weeksBack);
  const { nights, naps } = week(monday);
  const average = averages(nights);
  const before = averages(week(addDays(monday, -7)).nights);
  const change = average && before ? average.sleep - before.sleep : null;
  const napMinutes = naps.reduce((sum, nap) => sum + nap.minutes, 0);
  const reached = nights.filter((night) => asleep(night) >= goal * 60).length;
  const bars = [0, 1, 2, 3, 4, 5, 6].map((offset) => {
    const day = addDays(monday, offset);
    const night = nights.find((n) => n.day === day);
    return { label: weekday(day), value: night ? Math.round(asleep(night) / 6) / 10 : null };
  });
  return (
    <Screen title="Weekly averages">
      <Row justify="space-between" align="center">
        <Button
          icon="chevron-left"
          a11yLabel="Earlier week"
          variant="text"
          onPress={() => setWeeksBack(weeksBack + 1)}
        />
        <Text bold>
          {dayLabel(monday)} – {dayLabel(addDays(monday, 6))}
        </Text>
        <Button
          icon="chevron-right"
          a11yLabel="Later week"
          variant="text"
          disabled={weeksBack === 0}
          onPress={() => setWeeksBack(weeksBack - 1)}
        />
      </Row>
      {average ? (
        <Card title="Average night">
          <Text variant="display">{duration(average.sleep)}</Text>
          <Text>
            In bed at {average.bed}, up at {average.wake}
          </Text>
          {average.quality !== null && <Text>Quality {average.quality.toFixed(1)} of 5</Text>}
          <Text>
            Nights that reached the goal: {reached} of {nights.length}
          </Text>
          {change !== null && (
            <Text color="muted">
              {duration(Math.abs(change))} {change < 0 ? "less" : "more"} than the week before
            </Text>
          )}
          <Chart kind="bar" data={bars} min={0} />
        </Card>
      ) : (
        <Empty icon="moon" title="No nights in this week" />
      )}
      {naps.length > 0 && (
        <Text>
          Naps: {naps.length}, on average {duration(napMinutes / naps.length)}
        </Text>
      )}
      <Stepper label="Goal in hours" value={goal} min={4} max={12} step={0.5} onChange={setGoal} />
    </Screen>
  );
}
