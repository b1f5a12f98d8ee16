import { store } from "graft";

export const GOAL = 8;

export function glassesOn(day: string): number {
  return store.get(`day:${day}`, 0);
}

export function addGlasses(day: string, count: number): void {
  store.set(`day:${day}`, Math.max(glassesOn(day) + count, 0));
}
