import { addDays, span, toClock } from "./time";

export type Line = { nap: boolean; day: string; from: string; to: string; quality: number };

function parseTime(text: string): string | null {
  const match = text.match(/^(\d{1,2})[:.](\d{2})$/);
  if (!match) return null;
  const hours = Number(match[1]);
  const minutes = Number(match[2]);
  return hours < 24 && minutes < 60 ? toClock(hours * 60 + minutes) : null;
}

/** Reads "2025-03-04 23:15-07:00 4" or "2025-03-04 14:00-14:30 nap". */
function parseLine(text: string, today: string): Line | null {
  const [day, range, extra] = text.replace(/\s+[-–]\s+/, "-").split(/[\s,;]+/);
  if (!range || !/^\d{4}-\d{2}-\d{2}$/.test(day)) return null;
  if (addDays(day, 0) !== day || day > today) return null;
  const times = range.split(/[-–]/);
  if (times.length !== 2) return null;
  const from = parseTime(times[0]);
  const to = parseTime(times[1]);
  if (!from || !to || span(from, to) === 0) return null;
  const nap = extra?.toLowerCase() === "nap";
  const quality = /^[1-5]$/.test(extra ?? "") ? Number(extra) : 0;
  return { nap, day, from, to, quality };
}

export function parse(text: string, today: string) {
  const good: Line[] = [];
  const bad: string[] = [];
  for (const raw of text.split("\n")) {
    if (!raw.trim()) continue;
    const line = parseLine(raw.trim(), today);
    if (line) good.push(line);
    else bad.push(raw.trim());
  }
  return { good, bad };
}
