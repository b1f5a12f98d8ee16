// Fixes `Date` around a change of the clocks.
//
// To place a local time, QuickJS looks up the zone's offset as if that time were UTC. For up to half a day
// beside each change it is then an hour out: in Sydney, the midnight before summer time falls on the day before.

import { hideZone, utcOffset } from "./host";
import { defineMethods } from "./web-host";

const DAY = 86_400_000;
const SETTABLE = ["FullYear", "Month", "Date", "Hours", "Minutes", "Seconds", "Milliseconds"] as const;
const DATE_FIELDS = 3;

const NativeDate = Date;

const PLAIN_ISO = /^\d{4}-(?:0[1-9]|1[0-2])-(?:0[1-9]|[12]\d|3[01])(?:T|$)/;
const MAX_SKIPS = 100;

/** For each instant that stands for a time which the clocks skipped, how much later than that it reads. */
const skips = new Map<number, number>();

/** How much later the instant reads than the app meant, since it asked for a time that a change of the clocks skips. */
export function skipAt(instant: number): number {
  return skips.get(instant) ?? 0;
}

function noteSkip(instant: number, skip: number): void {
  if (skips.size === MAX_SKIPS) skips.clear();
  if (skip !== 0) skips.set(instant, skip);
  else if (skips.size > 0) skips.delete(instant);
}

/** Takes the clock's reading as if it were UTC. One that was skipped or repeated has the earlier offset. */
function instantOf(reading: number): number {
  const before = utcOffset(reading - DAY);
  const after = utcOffset(reading + DAY);
  const fitsBefore = before === after || utcOffset(reading - before) === before;
  const isAfter = !fitsBefore && utcOffset(reading - after) === after;
  const instant = reading - (isAfter ? after : before);
  noteSkip(instant, fitsBefore || isAfter ? 0 : after - before);
  return instant;
}

/** QuickJS takes a day or a month that is out of range for a year, or drops it. */
function isPossible(text: string): boolean {
  const date = text.replace(/T?\d+:\d+[\d:.]*\s*(?:[a-z]+)?\s*(?:[+-][\d:]+)?|\(.*\)/gi, " ");
  const numbers = date.match(/\d+/g) ?? [];
  const others = numbers.filter((digits) => digits.length < 4).map(Number);
  return others.length === numbers.length || others.every((number) => number >= 1 && number <= 31);
}

function parse(value: unknown): number {
  const text = `${value}`;
  hideZone(true);
  const reading = NativeDate.parse(text);
  const isLocal = hideZone(false);
  if (Number.isNaN(reading) || !(PLAIN_ISO.test(text) || isPossible(text))) return NaN;
  return isLocal ? instantOf(reading) : reading;
}

function MendedDate(...values: unknown[]): unknown {
  if (!new.target) return NativeDate();
  if (values.length === 1 && typeof values[0] === "number" && new.target === MendedDate)
    return new NativeDate(values[0]);
  if (values.length > 1) values = [instantOf(NativeDate.UTC(...(values as [number, number])))];
  else if (typeof values[0] === "string") values[0] = parse(values[0]);
  return Reflect.construct(NativeDate, values, new.target);
}

export function fixLocalTime(): void {
  for (const [index, field] of SETTABLE.entries()) {
    defineMethods(NativeDate.prototype, {
      [`set${field}`](this: Date, ...values: [number]) {
        const time = this.getTime();
        const skip = index < DATE_FIELDS ? skipAt(time) : 0;
        const instant = instantOf(new NativeDate(time + utcOffset(time))[`setUTC${field}`](...values));
        // Moved to another day, it still stands for the time that was asked for.
        if (skip !== 0) noteSkip(instant, skip);
        return this.setTime(instant);
      },
    });
  }
  MendedDate.prototype = NativeDate.prototype;
  defineMethods(MendedDate, { name: "Date", now: NativeDate.now, UTC: NativeDate.UTC, parse });
  defineMethods(NativeDate.prototype, { constructor: MendedDate });
  defineMethods(globalThis, { Date: MendedDate });
}
