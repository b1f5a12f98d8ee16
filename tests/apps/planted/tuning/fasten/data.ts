import { collection } from "graft";

export type Fast = { start: number; end: number; target: number; note: string };
export type Running = { start: number; target: number };
export type Weight = { day: string; kg: number };
export type Goal = { hours: number; kg: number | null };

export const HOUR = 3_600_000;
export const DEFAULT_GOAL: Goal = { hours: 16, kg: null };
export const fasts = collection<Fast>("fasts");
export const weights = collection<Weight>("weights");

const pad = (n: number) => String(n).padStart(2, "0");

export function dayOf(ms: number): string {
  const d = new Date(ms);
  return `${d.getFullYear()}-${pad(d.getMonth() + 1)}-${pad(d.getDate())}`;
}

export function timeOf(ms: number): string {
  const d = new Date(ms);
  return `${pad(d.getHours())}:${pad(d.getMinutes())}`;
}

export function showDay(day: string): string {
  return day.split("-").reverse().join(".");
}

export function duration(ms: number): string {
  const minutes = Math.max(0, Math.floor(ms / 60_000));
  return `${Math.floor(minutes / 60)} Std. ${minutes % 60} Min.`;
}

export function showKg(kg: number): string {
  return `${kg.toLocaleString(undefined, { minimumFractionDigits: 1, maximumFractionDigits: 1 })} kg`;
}

export function reached(fast: Fast): boolean {
  return fast.end - fast.start >= fast.target * HOUR;
}

/** A day has one weight: a second one replaces the first. */
export function putWeight(entry: Weight): void {
  const same = weights.query({ where: { day: entry.day }, limit: 1 }).at(0);
  if (same) weights.update(same.id, entry);
  else weights.add(entry);
}

/** Reads lines such as "03.01.2025 82,4". */
export function parseWeights(text: string): { found: Weight[]; bad: number } {
  const found: Weight[] = [];
  const lines = text
    .split("\n")
    .map((line) => line.trim())
    .filter(Boolean);
  for (const line of lines) {
    const match = line.match(/^(\d{1,2})\.(\d{1,2})\.(\d{4})[\s;:]+(\d{2,3}(?:[.,]\d+)?)\s*(?:kg)?$/i);
    if (!match) continue;
    const [, d = "", m = "", y = "", value = ""] = match;
    const day = `${y}-${pad(Number(m))}-${pad(Number(d))}`;
    if (dayOf(new Date(day + "T12:00").getTime()) !== day) continue;
    found.push({ day, kg: Number(value.replace(",", ".")) });
  }
  return { found, bad: lines.length - found.length };
}
