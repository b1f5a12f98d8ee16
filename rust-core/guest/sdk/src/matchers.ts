// What each matcher of `expect` holds to be true.

import { Pattern, equals, isObject } from "./equality";
import { inspect } from "./inspect";

type Class = abstract new (...args: never[]) => unknown;

/** Whether it holds. A matcher that looks at a part of the value also says what it found there. */
export type Verdict = boolean | { pass: boolean; found: string };

/** What a function threw, or a promise rejected with. */
export class Thrown {
  error: unknown;

  constructor(error: unknown) {
    this.error = error;
  }
}

export const matchers = {
  toBe(received: unknown, expected: unknown): Verdict {
    const pass = Object.is(received, expected);
    if (pass || !equals(received, expected)) return pass;
    return { pass, found: `${inspect(received)}, an equal copy (use toEqual)` };
  },
  toEqual: (received: unknown, expected: unknown) => equals(received, expected),
  toStrictEqual: (received: unknown, expected: unknown) => equals(received, expected, "strict"),
  toMatchObject: (received: unknown, expected: object) => equals(received, expected, "subset"),
  toBeTruthy: (received: unknown) => Boolean(received),
  toBeFalsy: (received: unknown) => !received,
  toBeNull: (received: unknown) => received === null,
  toBeUndefined: (received: unknown) => received === undefined,
  toBeDefined: (received: unknown) => received !== undefined,
  toBeNaN: (received: unknown) => Number.isNaN(received),
  toBeGreaterThan: (received: unknown, limit: number) => numberOf(received) > numberOf(limit),
  toBeGreaterThanOrEqual: (received: unknown, limit: number) => numberOf(received) >= numberOf(limit),
  toBeLessThan: (received: unknown, limit: number) => numberOf(received) < numberOf(limit),
  toBeLessThanOrEqual: (received: unknown, limit: number) => numberOf(received) <= numberOf(limit),
  toBeInstanceOf: (received: unknown, type: Class) => received instanceof type,

  toBeCloseTo(received: unknown, expected: number, digits = 2): Verdict {
    return received === expected || Math.abs(numberOf(received) - numberOf(expected)) < 10 ** -digits / 2;
  },

  toContain(received: unknown, item: unknown): Verdict {
    return typeof received === "string" ? received.includes(String(item)) : itemsOf(received).includes(item);
  },

  toContainEqual(received: unknown, item: unknown): Verdict {
    return itemsOf(received).some((candidate) => equals(candidate, item));
  },

  toHaveLength(received: unknown, expected: number): Verdict {
    const length = (received as { length?: unknown } | undefined)?.length;
    if (typeof length !== "number") throw misuse("a value with a length", received);
    return { pass: length === expected, found: `length ${length}: ${inspect(received)}` };
  },

  toHaveProperty(received: unknown, path: string | (string | number)[], ...expected: [unknown?]): Verdict {
    if (received == null) throw misuse("an object", received);
    let value: unknown = received;
    for (const key of Array.isArray(path) ? path : (path.match(/[^.[\]]+/g) ?? [path])) {
      if (value == null || !(key in Object(value))) return false;
      value = (value as Record<string, unknown>)[key];
    }
    return expected.length === 0 || equals(value, expected[0]);
  },

  toMatch(received: unknown, pattern: string | RegExp): Verdict {
    if (typeof received !== "string") throw misuse("a string", received);
    return hasText(received, pattern);
  },

  toThrow(received: unknown, expected?: string | RegExp | Class | Error | Pattern): Verdict {
    const thrown = received instanceof Thrown ? received : attempt(received);
    if (!thrown) return { pass: false, found: "a function that did not throw" };
    return { pass: isExpectedError(thrown.error, expected), found: inspect(thrown.error) };
  },
};

function attempt(run: unknown): Thrown | undefined {
  if (typeof run !== "function") throw misuse("a function (for a promise, use .rejects)", run);
  try {
    run();
    return undefined;
  } catch (error) {
    return new Thrown(error);
  }
}

function isExpectedError(error: unknown, expected?: string | RegExp | Class | Error | Pattern): boolean {
  if (expected === undefined) return true;
  if (expected instanceof Pattern) return expected.matches(error);
  if (typeof expected === "function") return error instanceof expected;
  const message = String(isObject(error) ? error.message : error);
  if (typeof expected === "string" || expected instanceof RegExp) return hasText(message, expected);
  return message === expected.message;
}

function hasText(text: string, pattern: string | RegExp): boolean {
  return pattern instanceof RegExp ? text.search(pattern) >= 0 : text.includes(pattern);
}

function numberOf(value: unknown): number {
  if (typeof value === "number" || typeof value === "bigint") return Number(value);
  throw misuse("a number", value);
}

function itemsOf(value: unknown): unknown[] {
  if (Symbol.iterator in Object(value)) return [...(value as Iterable<unknown>)];
  throw misuse("a string, an array or a set", value);
}

/** Thrown rather than a failed verdict, so that `.not` cannot turn it into a pass. */
function misuse(wanted: string, value: unknown): TypeError {
  return new TypeError(`This matcher needs ${wanted}, but received ${inspect(value)}`);
}
