import { store, confirm } from "graft";

/** `days` holds the local days on which the habit was done. */
export type Habit = { id: string; name: string; days: string[] };

export const getHabits = () => store.get<Habit[]>("habits", []);

export function dayOf(date: Date): string {
  const pad = (n: number) => String(n).padStart(2, "0");
  return `${date.getFullYear()}-${pad(date.getMonth() + 1)}-${pad(date.getDate())}`;
}

export function addDays(day: string, count: number): string {
  const date = new Date(day + "T12:00");
  date.setDate(date.getDate() + count);
  return dayOf(date);
}

export const lastWeek = (today: string) => [-6, -5, -4, -3, -2, -1, 0].map((n) => addDays(today, n));

export const dayCount = (n: number) => `${n} ${n === 1 ? "day" : "days"}`;

/** A streak is still alive while today has not been ticked yet. */
export function streak(days: string[], today: string): number {
  const done = new Set(days);
  let day = done.has(today) ? today : addDays(today, -1);
  let count = 0;
  while (done.has(day)) {
    count++;
    day = addDays(day, -1);
  }
  return count;
}

export function bestStreak(days: string[]): number {
  let best = 0;
  let run = 0;
  let next = "";
  for (const day of [...days].sort()) {
    run = day === next ? run + 1 : 1;
    best = Math.max(best, run);
    next = addDays(day, 1);
  }
  return best;
}

export function updateHabit(id: string, change: (habit: Habit) => Habit) {
  store.set(
    "habits",
    getHabits().map((habit) => (habit.id === id ? change(habit) : habit)),
  );
}

export function setDone(id: string, day: string, done: boolean) {
  updateHabit(id, (habit) => {
    const others = habit.days.filter((other) => other !== day);
    return { ...habit, days: done ? [...others, day].sort() : others };
  });
}

export async function removeHabit(habit: Habit) {
  if (!(await confirm(`Delete "${habit.name}" and its history?`))) return;
  store.set(
    "habits",
    getHabits().filter((other) => other.id !== habit.id),
  );
}
