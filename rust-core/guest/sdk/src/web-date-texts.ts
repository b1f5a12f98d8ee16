// The dates that have been formatted. A list shows the same ones at each render.

import { apply } from "./web-formats";
import type { Format } from "./web-formats";
import { ask } from "./web-host";

const MAX_TEXTS = 5_000;

const texts = new Map<Format, Map<number, string>>();
let count = 0;
let zone = "";
let isZoneKnown = false;

/** The phone may be in another zone at each input. */
export function doubtZone(): void {
  isZoneKnown = false;
}

export function dateText(format: Format, time: number): string {
  if (!isZoneKnown || count === MAX_TEXTS) {
    const now = ask("intl.zone", "");
    if (now !== zone || count === MAX_TEXTS) {
      texts.clear();
      count = 0;
    }
    zone = now;
    isZoneKnown = true;
  }
  let known = texts.get(format);
  let text = known?.get(time);
  if (text === undefined) {
    text = apply(format, time);
    if (!known) texts.set(format, (known = new Map()));
    known.set(time, text);
    count++;
  }
  return text;
}
