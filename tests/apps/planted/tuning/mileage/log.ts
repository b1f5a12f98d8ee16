import { store } from "graft";

export type Fill = { id: string; date: string; odometer: number; litres: number; cost: number };
export type Trip = { id: string; date: string; route: string; km: number; purpose: string };

export const PURPOSES = ["Private", "Business", "Commute"];

export const fillKey = (id: string): string => `fill:${id}`;
export const tripKey = (id: string): string => `trip:${id}`;

// Lowest odometer reading first.
export function loadFills(): Fill[] {
  return store
    .list("fill:")
    .map(([, fill]) => fill as Fill)
    .sort((a, b) => a.odometer - b.odometer);
}

export function loadTrips(): Trip[] {
  return store
    .list("trip:")
    .map(([, trip]) => trip as Trip)
    .sort((a, b) => b.date.localeCompare(a.date) || a.route.localeCompare(b.route));
}

// Litres per 100 km, given that each fill-up fills the tank.
export function consumption(fills: Fill[]): number | null {
  if (fills.length < 2) return null;
  const km = fills[fills.length - 1].odometer - fills[0].odometer;
  return km > 0 ? (sum(fills.slice(1).map((fill) => fill.litres)) / km) * 100 : null;
}

export function sum(values: number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

export function formatDay(day: string): string {
  return new Date(day + "T12:00").toLocaleDateString(undefined, {
    day: "numeric",
    month: "short",
    year: "numeric",
  });
}
