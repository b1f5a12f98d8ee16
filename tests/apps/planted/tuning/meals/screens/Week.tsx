import { useState, useStored, useToday, toast, Screen, Row, Text, Chart, NumberField, Button } from "graft";
import { DEFAULT_GOAL, dayLabel, shiftDay, total } from "../diary";
import type { Meal } from "../diary";

export default function Week() {
  const today = useToday();
  const [meals] = useStored<Meal[]>("meals", []);
  const [goal, setGoal] = useStored<number>("goal", DEFAULT_GOAL);
  const [draft, setDraft] = useState<number | null>(goal);
  const days = [-6, -5, -4, -3, -2, -1, 0].map((by) => shiftDay(today, by));
  const data = days.map((day) => ({ label: dayLabel(day), value: total(meals, day) }));
  const logged = data.filter(({ value }) => value > 0);
  const average = Math.round(logged.reduce((sum, { value }) => sum + value, 0) / (logged.length || 1));

  function save() {
    if (draft === null || draft < 1) return toast("Enter a goal above zero");
    setGoal(Math.round(draft));
    toast("Goal saved");
  }

  return (
    <Screen title="This week">
      <Chart kind="bar" data={data} />
      <Text>{logged.length ? `Average: ${average} kcal a day` : "No calories logged this week."}</Text>
      <Text color="muted">
        Days over {goal} kcal: {logged.filter(({ value }) => value > goal).length}
      </Text>
      <Row>
        <NumberField grow label="Daily goal" value={draft} onChange={setDraft} />
        <Button onPress={save}>Save goal</Button>
      </Row>
    </Screen>
  );
}
