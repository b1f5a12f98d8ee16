import {
  useState,
  useStored,
  useToday,
  toast,
  Screen,
  Grid,
  Card,
  Text,
  Checkbox,
  Button,
  Dialog,
  TextField,
  Empty,
} from "graft";
import { bestStreak, dayCount, lastWeek, setDone, streak, updateHabit } from "../model";
import type { Habit } from "../model";

export default function Detail({ id }: { id: string }) {
  const today = useToday();
  const [habits] = useStored<Habit[]>("habits", []);
  const [draft, setDraft] = useState<string | null>(null);
  const habit = habits.find((other) => other.id === id);
  if (!habit)
    return (
      <Screen title="Habit">
        <Empty icon="flame" title="This habit was deleted" />
      </Screen>
    );

  function rename() {
    const name = (draft ?? "").trim();
    if (!name) return;
    if (habits.some((other) => other.id !== id && other.name.toLowerCase() === name.toLowerCase())) {
      toast("You already track that habit.");
      return;
    }
    updateHabit(id, (old) => ({ ...old, name }));
    setDraft(null);
  }

  const dayLabel = (day: string) =>
    day === today
      ? "Today"
      : new Date(day + "T12:00").toLocaleDateString(undefined, {
          weekday: "long",
          month: "short",
          day: "numeric",
        });

  return (
    <Screen
      title={habit.name}
      action={<Button icon="pencil" a11yLabel="Rename" onPress={() => setDraft(habit.name)} />}
    >
      <Grid columns={2}>
        <Card title="Current streak">
          <Text variant="title">{dayCount(streak(habit.days, today))}</Text>
        </Card>
        <Card title="Best streak">
          <Text variant="title">{dayCount(bestStreak(habit.days))}</Text>
        </Card>
      </Grid>
      <Card title="Last 7 days">
        {lastWeek(today)
          .reverse()
          .map((day) => (
            <Checkbox
              key={day}
              label={dayLabel(day)}
              value={habit.days.includes(day)}
              onChange={(done) => setDone(id, day, done)}
            />
          ))}
      </Card>
      <Text variant="caption" color="muted">{`Done on ${dayCount(habit.days.length)} in all.`}</Text>
      <Dialog open={draft !== null} title="Rename habit" onClose={() => setDraft(null)}>
        <TextField autoFocus label="Name" value={draft ?? ""} onChange={setDraft} onSubmit={rename} />
        <Button disabled={!draft?.trim()} onPress={rename}>
          Save
        </Button>
      </Dialog>
    </Screen>
  );
}
