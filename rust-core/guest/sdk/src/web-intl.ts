// `Intl`. The host reads the options and does the formatting. What Graft lacks is absent, so that a guard for it works.

import { collate, toJson } from "./host";
import { apply, formatFor, slotOf, tagOf } from "./web-formats";
import type { Format } from "./web-formats";
import { ask, defineMethods } from "./web-host";

interface Part {
  type: string;
  value: string;
}

export function numberText(value: unknown): string {
  const number = typeof value === "bigint" ? value : Number(value);
  return Object.is(number, -0) ? "-0" : String(number);
}

function timeText(date: unknown): string {
  return String(date === undefined ? Date.now() : Math.trunc(Number(date)));
}

function partsOf(format: Format, argument: string): Part[] {
  return JSON.parse(ask("intl.parts", `${slotOf(format)}\n${argument}`));
}

function canonical(locales: unknown): string[] {
  return locales === undefined ? [] : [locales].flat().map((tag) => new Locale(tag).toString());
}

/** A constructor that also works without `new`. Its methods are closures, so they can be passed around. */
function service(name: string, methodsFor: (format: Format) => Record<string, unknown>) {
  function Service(locales?: unknown, options?: unknown): object {
    const format = formatFor(name, locales, options);
    const instance = Object.create(Service.prototype);
    const resolvedOptions = () => JSON.parse(ask("intl.options", `${slotOf(format)}\n`));
    defineMethods(instance, { ...methodsFor(format), resolvedOptions });
    return instance;
  }
  Service.supportedLocalesOf = canonical;
  return Object.defineProperty(Service, "name", { value: name });
}

function formatting(argumentOf: (value: unknown) => string) {
  return (format: Format) => ({
    format: (value: unknown) => apply(format, argumentOf(value)),
    formatToParts: (value: unknown) => partsOf(format, argumentOf(value)),
    formatRange(start: unknown, end: unknown) {
      if (start === undefined || end === undefined)
        throw new TypeError("formatRange() takes a start and an end");
      return ask("intl.range", `${slotOf(format)}\n${argumentOf(start)} ${argumentOf(end)}`);
    },
  });
}

function itemsText(items: Iterable<unknown> = []): string {
  const list = [...items];
  if (list.some((item) => typeof item !== "string")) throw new TypeError("A ListFormat takes only strings");
  return toJson(list);
}

function segments(format: Format, input: string) {
  let end = 0;
  const all = (JSON.parse(apply(format, input.toWellFormed())) as number[]).map((length) => {
    const index = end;
    return { segment: input.slice(index, (end += length)), index, input };
  });
  return {
    [Symbol.iterator]: () => all.values(),
    containing: (at = 0) => all.find(({ segment, index }) => index <= at && at < index + segment.length),
  };
}

class Locale {
  declare readonly baseName: string;
  declare readonly language: string;
  declare readonly script: string | undefined;
  declare readonly region: string | undefined;
  declare readonly hourCycle: string | undefined;
  readonly #tag: string;
  readonly #week: object;

  constructor(tag: unknown, options?: object) {
    if (tag === undefined) throw new TypeError('A Locale takes a tag, such as "en-US"');
    const { tag: whole, week, ...parts } = JSON.parse(apply(formatFor("Locale", tagOf(tag), options), ""));
    Object.assign(this, parts);
    this.#tag = whole;
    this.#week = week;
  }

  get weekInfo(): object {
    return this.#week;
  }

  getWeekInfo(): object {
    return this.#week;
  }

  toString(): string {
    return this.#tag;
  }
}

export const Intl = {
  getCanonicalLocales: canonical,
  Locale,
  NumberFormat: service("NumberFormat", formatting(numberText)),
  DateTimeFormat: service("DateTimeFormat", formatting(timeText)),
  RelativeTimeFormat: service("RelativeTimeFormat", (format) => ({
    format: (value: unknown, unit: string) => apply(format, `${numberText(value)} ${unit}`),
    formatToParts: (value: unknown, unit: string) =>
      partsOf(format, `${numberText(value)} ${unit}`).map((part) =>
        part.type === "literal" ? part : { ...part, unit: unit.replace(/s$/, "") },
      ),
  })),
  PluralRules: service("PluralRules", (format) => ({
    select: (value: unknown) => apply(format, numberText(value)),
  })),
  Collator: service("Collator", (format) => ({
    compare: (left: unknown, right: unknown) => collate(slotOf(format), `${left}`, `${right}`),
  })),
  ListFormat: service("ListFormat", (format) => ({
    format: (items?: Iterable<unknown>) => apply(format, itemsText(items)),
    formatToParts: (items?: Iterable<unknown>) => partsOf(format, itemsText(items)),
  })),
  Segmenter: service("Segmenter", (format) => ({ segment: (text: unknown) => segments(format, `${text}`) })),
};
