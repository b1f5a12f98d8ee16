import { collection, useStored } from "graft";
import { addDays, span, toClock, toMinutes } from "./time";

/** A night belongs to the day on which it ends. */
export type Night = {
  day: string;
  bed: string;
  wake: string;
  awake: number;
  quality: number;
  factors: string[];
  note: string;
};
export type Nap = { day: string; start: string; minutes: number };

export const nights = collection<Night>("nights");
export const naps = collection<Nap>("naps");

export const FACTORS = ["Coffee", "Alcohol", "Exercise", "Late screen", "Stress"];

export const useGoal = () => useStored("goal", 8);
export const asleep = (night: Pick<Night, "bed" | "wake" | "awake">) =>
  span(night.bed, night.wake) - night.awake;
export const nightOn = (day: string) => nights.query({ where: { day }, limit: 1 }).at(0);

const mean = (values: number[]) => values.reduce((a, b) => a + b, 0) / values.length;

export function averages(rows: Night[]) {
  if (rows.length === 0) return null;
  const rated = rows.filter((n) => n.quality > 0);
  return {
    sleep: mean(rows.map(asleep)),
    // Counted from noon, so that 23:00 and 01:00 average to midnight.
    bed: toClock(mean(rows.map((n) => span("12:00", n.bed))) + 720),
    wake: toClock(mean(rows.map((n) => toMinutes(n.wake)))),
    quality: rated.length > 0 ? mean(rated.map((n) => n.quality)) : null,
  };
}

export function week(monday: string) {
  const where = { day: { gte: monday, lt: addDays(monday, 7) } };
  return { nights: [...nights.query({ where, orderBy: "day" })], naps: [...naps.query({ where })] };
}
