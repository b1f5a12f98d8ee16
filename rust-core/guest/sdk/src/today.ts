// `useToday`: the local date, kept current across midnight.

import { renderingComponent, subscribe } from "./hooks";
import { now } from "./host";
import { cancel, schedule } from "./timers";
import type { Timer } from "./timers";
import { notify } from "./tree";
import type { Readers } from "./tree";

const readers: Readers = new Set();
let today = "";
let midnight: Timer | undefined;

export function useToday(): string {
  renderingComponent("useToday");
  if (!midnight || localDate(new Date()) !== today) readClock();
  subscribe(readers);
  return today;
}

/** The steady clock may stand still while the phone sleeps, and the zone may change meanwhile. */
export function recheckToday(): void {
  if (readers.size > 0) return readClock();
  cancel(midnight);
  midnight = undefined;
}

function readClock(): void {
  const time = new Date();
  const tomorrow = new Date(time.getFullYear(), time.getMonth(), time.getDate() + 1);
  cancel(midnight);
  midnight = schedule(now() + Math.max(tomorrow.getTime() - time.getTime(), 1), recheckToday);
  const previous = today;
  today = localDate(time);
  if (today !== previous) notify(readers);
}

function localDate(time: Date): string {
  return `${time.getFullYear()}-${twoDigits(time.getMonth() + 1)}-${twoDigits(time.getDate())}`;
}

function twoDigits(number: number): string {
  return String(number).padStart(2, "0");
}
