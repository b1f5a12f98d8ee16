// The host's formatters, behind numbered slots. A sort or a list uses one thousands of times, so its options cross once.

import { rememberCollator, toJson } from "./host";
import { ask } from "./web-host";

/** A service with its locale and options. */
export interface Format {
  service: string;
  tag: string | undefined;
  options: Record<string, unknown>;
  optionCount: number;
  /** The options as they were given, if they cannot change. The compiler freezes those that are constant. */
  frozen: object | undefined;
  slot: number;
}

/** As many as the host has. */
const SLOTS = 32;

const slots: Format[] = [];
let nextSlot = 0;
let latest: Format | undefined;

/** Of a list of locales, the first is used. */
export function tagOf(locales: unknown): string | undefined {
  const first = Array.isArray(locales) ? locales[0] : locales;
  return first === undefined ? undefined : `${first}`;
}

/** Throws what is wrong with the locale or the options. */
export function formatFor(service: string, locales: unknown, options: unknown): Format {
  const tag = typeof locales === "string" || locales === undefined ? locales : tagOf(locales);
  if (latest !== undefined && fits(latest, service, tag, options)) return latest;
  for (let slot = 0; slot < slots.length; slot++) {
    if (fits(slots[slot], service, tag, options)) return (latest = slots[slot]);
  }
  const own = { ...(options as object) };
  const frozen = options instanceof Object && Object.isFrozen(options) ? options : undefined;
  const format = { service, tag, frozen, options: own, optionCount: Object.keys(own).length, slot: 0 };
  slotOf(format);
  return (latest = format);
}

function fits(format: Format, service: string, tag: string | undefined, options: unknown): boolean {
  if (format.service !== service || format.tag !== tag) return false;
  if (options !== undefined && options === format.frozen) return true;
  const known = format.options;
  let count = 0;
  for (const name in options as object) {
    const value = (options as typeof known)[name];
    if (value !== known[name] || (value === undefined && !(name in known))) return false;
    count++;
  }
  return count === format.optionCount;
}

/** It is prepared again if another has taken its slot meanwhile. */
export function slotOf(format: Format): number {
  if (slots[format.slot] === format) return format.slot;
  ask("intl.prepare", `${nextSlot}\n${format.service}\n${toJson([format.tag, format.options])}`);
  rememberCollator(undefined, undefined, undefined);
  slots[(format.slot = nextSlot)] = format;
  nextSlot = (nextSlot + 1) % SLOTS;
  return format.slot;
}

export function apply(format: Format, argument: string | number): string {
  return ask("intl.text", `${slotOf(format)}\n${argument}`);
}
