import { collection } from "graft";
import { workdays } from "./dates";

export type Person = { name: string; allowance: number };
export type Leave = { personId: string; from: string; to: string; kind: string; note: string };
export type Holiday = { day: string; name: string };

export const people = collection<Person>("people");
export const leaves = collection<Leave>("leaves");
export const holidays = collection<Holiday>("holidays");

export const KINDS = ["Urlaub", "Sonderurlaub", "Gleittag"];

export const freeDays = () => new Set(holidays.query().map((holiday) => holiday.day));

export function leavesIn(personId: string, year: number) {
  return [...leaves.query({ where: { personId }, orderBy: "from" })].filter(
    (leave) => leave.from <= `${year}-12-31` && leave.to >= `${year}-01-01`,
  );
}

export function daysIn(leave: Leave, year: number) {
  return workdays(leave.from, leave.to, freeDays()).filter((day) => day.startsWith(`${year}-`)).length;
}

/** Only "Urlaub" counts against the allowance. */
export function taken(personId: string, year: number) {
  return leavesIn(personId, year)
    .filter((leave) => leave.kind === "Urlaub")
    .reduce((sum, leave) => sum + daysIn(leave, year), 0);
}

export function removePerson(personId: string) {
  for (const leave of [...leaves.query({ where: { personId } })]) leaves.remove(leave.id);
  people.remove(personId);
}
