// `toLocaleString` and its kin.

import { collate, rememberCollator, withCollatorShortcut } from "./host";
import { dateText } from "./web-date-texts";
import { apply, formatFor, slotOf } from "./web-formats";
import { defineMethods } from "./web-host";
import { numberText } from "./web-intl";

export function installLocaleMethods(): void {
  for (const name of ["toLocaleString", "toLocaleDateString", "toLocaleTimeString"]) {
    defineMethods(Date.prototype, {
      [name](this: Date, locales?: unknown, options?: unknown) {
        const time = this.getTime();
        return Number.isNaN(time) ? "Invalid Date" : dateText(formatFor(name, locales, options), time);
      },
    });
  }
  for (const { prototype } of [Number, BigInt]) {
    defineMethods(prototype, {
      toLocaleString(this: number | bigint, locales?: unknown, options?: unknown) {
        return apply(formatFor("NumberFormat", locales, options), numberText(this.valueOf()));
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
  for (const name of ["toLocaleLowerCase", "toLocaleUpperCase"]) {
    defineMethods(String.prototype, {
      [name](this: string, locales?: unknown) {
        return apply(formatFor(name, locales, undefined), `${this}`.toWellFormed());
      },
    });
  }
  defineMethods(String.prototype, { localeCompare: withCollatorShortcut(localeCompare) });
}

function localeCompare(this: string, other: unknown, locales?: unknown, options?: unknown): number {
  const [left, right] = [`${this}`, `${other}`];
  const format = formatFor("Collator", locales, options);
  const slot = slotOf(format);
  if (locales === format.tag) rememberCollator(slot, format.tag, format.frozen ?? format.options);
  return collate(slot, left, right);
}
