// `Intl`, `toLocaleString` and its kin. The host reads the options and does the formatting.

import { toJson } from "./host";
import { ask, defineMethods } from "./web-host";

interface Part {
  type: string;
  value: string;
}

function listOf(locales: unknown): string[] {
  return locales === undefined ? [] : [locales].flat().map(String);
}

/** The start of a request, to which the argument is added. */
function requestFor(service: string, locales: unknown, options: unknown): string {
  if (locales === undefined && options === undefined) return `${service}\n[null,{}]\n`;
  return `${service}\n${toJson([listOf(locales)[0], options ?? {}])}\n`;
}

function numberText(value: unknown): string {
  const number = typeof value === "bigint" ? value : Number(value);
  return Object.is(number, -0) ? "-0" : String(number);
}

function timeText(date: unknown): string {
  return String(date === undefined ? Date.now() : Math.trunc(Number(date)));
}

function compare(request: string, left: unknown, right: unknown): number {
  return Number(ask("intl.text", request + toJson([String(left), String(right)])));
}

/** A constructor that also works without `new`. Its methods are closures, so they can be passed around. */
function service(name: string, methodsFor: (request: string) => Record<string, unknown>) {
  function Service(locales?: unknown, options?: unknown): object {
    const request = requestFor(name, locales, options);
    const resolved = ask("intl.options", request);
    const instance = Object.create(Service.prototype);
    defineMethods(instance, { ...methodsFor(request), resolvedOptions: () => JSON.parse(resolved) });
    return instance;
  }
  Service.supportedLocalesOf = listOf;
  return Object.defineProperty(Service, "name", { value: name });
}

/** Says what is missing, where QuickJS would say only "not a function". */
function unsupported(...names: string[]): Record<string, () => never> {
  const refuse = (name: string) =>
    function (): never {
      throw new RangeError(`Intl's ${name} is not supported here`);
    };
  return Object.fromEntries(names.map((name) => [name, refuse(name)]));
}

function formatting(argumentOf: (value: unknown) => string) {
  const ranges = unsupported("formatRange", "formatRangeToParts");
  return (request: string) => ({
    ...ranges,
    format: (value: unknown) => ask("intl.text", request + argumentOf(value)),
    formatToParts: (value: unknown): Part[] => JSON.parse(ask("intl.parts", request + argumentOf(value))),
  });
}

export const Intl = {
  ...unsupported("DisplayNames", "DurationFormat", "ListFormat", "Locale", "Segmenter", "supportedValuesOf"),
  NumberFormat: service("NumberFormat", formatting(numberText)),
  DateTimeFormat: service("DateTimeFormat", formatting(timeText)),
  RelativeTimeFormat: service("RelativeTimeFormat", (request) => ({
    format: (value: unknown, unit: string) => ask("intl.text", `${request}${numberText(value)} ${unit}`),
    formatToParts(value: unknown, unit: string) {
      const parts: Part[] = JSON.parse(ask("intl.parts", `${request}${numberText(value)} ${unit}`));
      return parts.map((part) =>
        part.type === "literal" ? part : { ...part, unit: unit.replace(/s$/, "") },
      );
    },
  })),
  PluralRules: service("PluralRules", (request) => ({
    select: (value: unknown) => ask("intl.text", request + numberText(value)),
  })),
  Collator: service("Collator", (request) => ({
    compare: (left: unknown, right: unknown) => compare(request, left, right),
  })),
};

export function installLocaleMethods(): void {
  for (const name of ["toLocaleString", "toLocaleDateString", "toLocaleTimeString"]) {
    defineMethods(Date.prototype, {
      [name](this: Date, locales?: unknown, options?: unknown) {
        const time = this.getTime();
        return Number.isNaN(time)
          ? "Invalid Date"
          : ask("intl.text", requestFor(name, locales, options) + time);
      },
    });
  }
  for (const { prototype } of [Number, BigInt]) {
    defineMethods(prototype, {
      toLocaleString(this: number | bigint, locales?: unknown, options?: unknown) {
        return ask("intl.text", requestFor("NumberFormat", locales, options) + numberText(this.valueOf()));
      },
    });
  }
  defineMethods(Array.prototype, {
    toLocaleString(
      this: ({ toLocaleString(...settings: unknown[]): string } | null)[],
      ...settings: unknown[]
    ) {
      return Array.from(this, (item) => item?.toLocaleString(...settings)).join();
    },
  });
  defineMethods(String.prototype, {
    localeCompare(this: string, other: unknown, locales?: unknown, options?: unknown) {
      return compare(requestFor("Collator", locales, options), this, other);
    },
  });
}
