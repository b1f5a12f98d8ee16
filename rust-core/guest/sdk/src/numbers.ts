// Finds numbers that are read only up to their comma, as `parseFloat("82,4")` and `parseInt("1,800")` are.

import { send } from "./host";

/** More commas, or longer groups, make a list. */
const WITH_COMMA = /^\s*\d+,\d{1,3}(?![\d,])/;

export function watchNumbers(): void {
  for (const name of ["parseFloat", "parseInt"] as const) {
    const parse = globalThis[name];
    const watched = (text: string, radix?: number) => {
      const number = typeof text === "string" ? WITH_COMMA.exec(text) : null;
      if (number) send("number_cut", number[0].trim());
      return parse(text, radix);
    };
    globalThis[name] = Number[name] = watched;
  }
}
