import {
  useState,
  useStored,
  useToday,
  navigate,
  toast,
  Screen,
  Row,
  Card,
  TextField,
  Button,
  Checkbox,
  List,
  ListItem,
  Empty,
  Chart,
  Progress,
} from "graft";
import { dayCount, lastWeek, removeHabit, setDone, streak } from "../model";
import type { Habit } from "../model";

export default function Main() {
  const today = useToday();
  const [habits, setHabits] = useStored<Habit[]>("habits", []);
  const [name, setName] = useState("");

  function add() {
    const text = name.trim();
    if (!text) return;
    if (habits.some((habit) => habit.name.toLowerCase() === text.toLowerCase())) {
      toast("You already track that habit.");
      return;
    }
    setHabits([...habits, { id: crypto.randomUUID(), name: text, days: [] }]);
    setName("");
  }

  const doneOn = (day: string) => habits.filter((habit) => habit.days.includes(day)).length;
  const week = lastWeek(today).map((day) => ({
    label: new Date(day + "T12:00").toLocaleDateString(undefined, { weekday: "short" }),
    value: doneOn(day),
  }));

  return (
    <Screen title="Habits">
      <Row>
        <TextField
          grow
          label="New habit"
          placeholder="Walk for 20 minutes"
          value={name}
          onChange={setName}
          onSubmit={add}
        />
        <Button onPress={add}>Add</Button>
      </Row>
      {habits.length === 0 ? (
        <Empty icon="flame" title="No habits yet" message="Add something you want to do every day." />
      ) : (
        <Progress
          value={doneOn(today) / habits.length}
          label={`${doneOn(today)} of ${habits.length} done today`}
        />
      )}
      <List>
        {habits.map((habit) => {
          const days = streak(habit.days, today);
          return (
            <ListItem
              key={habit.id}
              title={habit.name}
              icon={days > 0 ? "flame" : "sprout"}
              subtitle={days > 0 ? `Streak: ${dayCount(days)}` : "Start a streak today"}
              trailing={
                <Checkbox
                  a11yLabel={`${habit.name} done today`}
                  value={habit.days.includes(today)}
                  onChange={(done) => setDone(habit.id, today, done)}
                />
              }
              onPress={() => navigate("Detail", { id: habit.id })}
              onDelete={() => removeHabit(habit)}
            />
          );
        })}
      </List>
      {habits.length > 0 && (
        <Card title="Done in the last 7 days">
          <Chart kind="bar" data={week} min={0} max={habits.length} />
        </Card>
      )}
    </Screen>
  );
}
