import { collection } from "graft";

export type Hive = { name: string; site: string; queenYear: number | null };
export type Inspection = {
  hiveId: string;
  day: string;
  broodFrames: number;
  queenSeen: boolean;
  temper: string;
  mites: number | null;
  note: string;
};
export type Harvest = { hiveId: string; day: string; kg: number; variety: string };

export const hives = collection<Hive>("hives");
export const inspections = collection<Inspection>("inspections");
export const harvests = collection<Harvest>("harvests");

export const TEMPERS = ["ruhig", "unruhig", "stechlustig"];
export const VARIETIES = ["Blüte", "Raps", "Linde", "Akazie", "Wald"];

// Die Zeichenfarbe der Königin wiederholt sich alle fünf Jahre.
const QUEEN_COLORS = ["blau", "weiß", "gelb", "rot", "grün"];
export const queenColor = (year: number) => QUEEN_COLORS[year % 5];

export const formatKg = (kg: number) => `${kg.toLocaleString("de-DE", { maximumFractionDigits: 1 })} kg`;
export const formatDay = (day: string) => day.split("-").reverse().join(".");

export function daysBetween(from: string, to: string): number {
  return Math.round((new Date(to + "T12:00").getTime() - new Date(from + "T12:00").getTime()) / 86400000);
}

export function findHive(name: string) {
  return [...hives.query()].find((hive) => hive.name.toLowerCase() === name.trim().toLowerCase());
}

export function lastInspection(hiveId: string) {
  return inspections.query({ where: { hiveId }, orderBy: "day", desc: true, limit: 1 }).at(0);
}

export function removeHive(hiveId: string) {
  for (const row of [...inspections.query({ where: { hiveId } })]) inspections.remove(row.id);
  for (const row of [...harvests.query({ where: { hiveId } })]) harvests.remove(row.id);
  hives.remove(hiveId);
}
