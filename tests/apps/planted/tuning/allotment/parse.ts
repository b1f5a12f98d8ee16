import { DEFAULT_DAYS } from "./data";

export type PlanLine = { bed: string; crop: string; days: number };

/** Reads lines such as "North bed: Carrots, 70". The days to harvest may be left out. */
export function parsePlan(text: string) {
  const lines: PlanLine[] = [];
  const skipped: string[] = [];
  for (const raw of text.split("\n")) {
    const line = raw.trim();
    if (!line) continue;
    const colon = line.indexOf(":");
    const bed = line.slice(0, Math.max(colon, 0)).trim();
    const [crop, rest = ""] = line
      .slice(colon + 1)
      .split(",")
      .map((part) => part.trim());
    if (!bed || !crop) {
      skipped.push(line);
      continue;
    }
    const digits = rest.match(/\d+/);
    const days = digits ? Number(digits[0]) : DEFAULT_DAYS;
    lines.push({ bed, crop, days: Math.min(Math.max(days, 1), 730) });
  }
  return { lines, skipped };
}
