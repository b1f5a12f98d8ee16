import { collection } from "graft";

export type Bed = { name: string; area: number | null; notes: string };
export type Sowing = { bedId: string; crop: string; sown: string; days: number; cleared: boolean };
export type Harvest = { sowingId: string; day: string; grams: number };

export const beds = collection<Bed>("beds");
export const sowings = collection<Sowing>("sowings");
export const harvests = collection<Harvest>("harvests");

export const DEFAULT_DAYS = 60;
const DAY_MS = 86_400_000;

const noon = (day: string) => new Date(day + "T12:00");

export function showDay(day: string) {
  return noon(day).toLocaleDateString(undefined, { day: "numeric", month: "short" });
}

export function daysLeft(sowing: Sowing, today: string) {
  const grown = Math.round((noon(today).getTime() - noon(sowing.sown).getTime()) / DAY_MS);
  return sowing.days - grown;
}

export function status(sowing: Sowing, today: string) {
  if (sowing.cleared) return "Cleared";
  const left = daysLeft(sowing, today);
  if (left <= 0) return "Ready to pick";
  return left === 1 ? "Ready tomorrow" : `Ready in ${left} days`;
}

export function weight(grams: number) {
  return grams >= 1000 ? `${(grams / 1000).toFixed(1)} kg` : `${grams} g`;
}

export function removeSowing(id: string) {
  for (const harvest of [...harvests.query({ where: { sowingId: id } })]) harvests.remove(harvest.id);
  sowings.remove(id);
}

export function removeBed(id: string) {
  for (const sowing of [...sowings.query({ where: { bedId: id } })]) removeSowing(sowing.id);
  beds.remove(id);
}
