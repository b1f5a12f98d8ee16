import { collection } from "graft";

export type Format = { key: string; name: string; ends: number; arrows: number };
export type Round = { format: string; day: string; bow: string; notes: string; ends: string[][] };

export const rounds = collection<Round>("rounds");

export const BOWS = ["Recurve", "Compound", "Barebow", "Longbow"];
export const VALUES = ["X", "10", "9", "8", "7", "6", "5", "4", "3", "2", "1", "M"];
export const FORMATS: Format[] = [
  { key: "warmup", name: "Warm-up", ends: 3, arrows: 3 },
  { key: "indoor18", name: "Indoor 18 m", ends: 10, arrows: 3 },
  { key: "outdoor30", name: "Outdoor 30 m", ends: 6, arrows: 6 },
  { key: "outdoor70", name: "Outdoor 70 m", ends: 12, arrows: 6 },
];

export function formatOf(key: string) {
  return FORMATS.find((f) => f.key === key) ?? FORMATS[0];
}

export function points(arrow: string) {
  if (arrow === "X") return 10;
  return arrow === "M" ? 0 : Number(arrow);
}

export function endTotal(end: string[]) {
  return end.reduce((sum, arrow) => sum + points(arrow), 0);
}

export function total(round: Round) {
  return endTotal(round.ends.flat());
}

export function isComplete(round: Round) {
  return round.ends.length >= formatOf(round.format).ends;
}

/** Highest first, as on a paper card. */
export function sortEnd(end: string[]) {
  return [...end].sort((a, b) => VALUES.indexOf(a) - VALUES.indexOf(b));
}

export function finished(format: string, bow: string) {
  return [...rounds.query({ where: { format, bow }, orderBy: "day" })].filter(isComplete);
}

/** The earlier round keeps the best when two are level. */
export function personalBest(format: string, bow: string) {
  return finished(format, bow)
    .sort((a, b) => total(b) - total(a))
    .at(0);
}

export function dayLabel(day: string) {
  return new Date(day + "T12:00").toLocaleDateString(undefined, {
    day: "numeric",
    month: "short",
    year: "numeric",
  });
}
