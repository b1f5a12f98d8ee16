import { addDays } from "./format";

export type Pasted = { day: string; km: number; seconds: number; note: string };

/** Reads "45" (minutes), "45:30" or "1:05:30". */
export function parseTime(text: string): number | null {
  if (!/^\d{1,3}(:[0-5]\d){0,2}$/.test(text.trim())) return null;
  const parts = text.trim().split(":").map(Number);
  const seconds = parts.length === 1 ? parts[0] * 60 : parts.reduce((sum, part) => sum * 60 + part, 0);
  return seconds > 0 ? seconds : null;
}

function parseLine(line: string): Pasted | null {
  const [day, distance, time, ...rest] = line.split(/[;\t]/).map((cell) => cell.trim());
  if (!distance || !time) return null;
  if (!/^\d{4}-\d\d-\d\d$/.test(day) || addDays(day, 0) !== day) return null;
  const km = Number(distance.replace(/\s*km$/i, "").replace(",", "."));
  const seconds = parseTime(time);
  if (!Number.isFinite(km) || km <= 0 || seconds === null) return null;
  return { day, km, seconds, note: rest.join("; ") };
}

export function parseRuns(text: string) {
  const found: Pasted[] = [];
  const skipped: string[] = [];
  for (const line of text.split("\n")) {
    if (!line.trim()) continue;
    const run = parseLine(line);
    if (run) found.push(run);
    else skipped.push(line.trim());
  }
  return { found, skipped };
}
