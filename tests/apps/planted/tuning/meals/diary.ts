import { ai } from "graft";

export const SLOTS = ["Breakfast", "Lunch", "Dinner", "Snack"] as const;
export type Slot = (typeof SLOTS)[number];
export type Meal = { id: string; day: string; slot: Slot; name: string; kcal: number | null };
export type Draft = Omit<Meal, "id" | "day">;

export const DEFAULT_GOAL = 2000;

export function shiftDay(day: string, by: number): string {
  const date = new Date(day + "T12:00");
  date.setDate(date.getDate() + by);
  const pad = (n: number) => String(n).padStart(2, "0");
  return `${date.getFullYear()}-${pad(date.getMonth() + 1)}-${pad(date.getDate())}`;
}

export function dayLabel(day: string): string {
  return new Date(day + "T12:00").toLocaleDateString(undefined, {
    weekday: "short",
    day: "numeric",
    month: "short",
  });
}

export function total(meals: Meal[], day: string): number {
  return meals.filter((meal) => meal.day === day).reduce((sum, meal) => sum + (meal.kcal ?? 0), 0);
}

// Reads lines such as "Lunch: lentil soup 320 kcal". A line with no heading keeps the one before it.
export function parseMeals(text: string): Draft[] {
  const drafts: Draft[] = [];
  let slot: Slot = "Snack";
  for (const raw of text.split(/[\n;]/)) {
    let line = raw.replace(/^\s*[-*•]/, "").trim();
    const heading = SLOTS.find((name) => line.toLowerCase().startsWith(name.toLowerCase() + ":"));
    if (heading) {
      slot = heading;
      line = line.slice(heading.length + 1).trim();
    }
    const energy = line.match(/(\d[\d,]*(?:\.\d+)?)\s*(?:kcal|calories|cal)$/i);
    const name = (energy ? line.slice(0, energy.index) : line).replace(/[\s,–-]+$/, "");
    const kcal = energy ? Math.round(Number(energy[1].replace(/,/g, ""))) : null;
    if (name) drafts.push({ slot, name, kcal });
  }
  return drafts;
}

export async function estimate(name: string): Promise<number> {
  const answer = await ai.ask(`Estimate the calories in one usual portion of: ${name}`, {
    schema: { type: "object", properties: { kcal: { type: "number" } }, required: ["kcal"] },
  });
  return Math.max(0, Math.round(answer.kcal));
}
