// Deep equality for `expect`, and the patterns that can stand in for an expected value.

import { DESCRIPTION } from "./inspect";

/** "equal" ignores undefined properties and classes, "strict" does not, and "subset" ignores extra ones. */
export type Mode = "equal" | "strict" | "subset";

type Fields = Record<string, unknown>;

export class Pattern {
  matches: (value: unknown) => boolean;
  [DESCRIPTION]: () => string;

  constructor(describe: () => string, matches: (value: unknown) => boolean) {
    this.matches = matches;
    this[DESCRIPTION] = describe;
  }
}

export function isObject(value: unknown): value is Fields {
  return typeof value === "object" && value !== null;
}

export function equals(received: unknown, expected: unknown, mode: Mode = "equal"): boolean {
  const comparing: [object, object][] = [];

  function same(received: unknown, expected: unknown): boolean {
    if (expected instanceof Pattern) return expected.matches(received);
    if (Object.is(received, expected)) return true;
    if (!isObject(received) || !isObject(expected)) return false;
    // A cycle adds no difference of its own.
    if (comparing.some(([left, right]) => left === received && right === expected)) return true;
    comparing.push([received, expected]);
    const result = sameKind(received, expected) && sameContent(received, expected);
    comparing.pop();
    return result;
  }

  function sameKind(received: object, expected: object): boolean {
    if (mode === "strict") return Object.getPrototypeOf(received) === Object.getPrototypeOf(expected);
    return (
      tagOf(received) === tagOf(expected) || (mode === "subset" && tagOf(expected) === "[object Object]")
    );
  }

  function sameContent(received: Fields, expected: Fields): boolean {
    if (expected instanceof Date) return Object.is(Number(received), Number(expected));
    if (expected instanceof RegExp || expected instanceof Error) return String(received) === String(expected);
    if (expected instanceof Map || expected instanceof Set) {
      return sameInAnyOrder([...(received as unknown as Iterable<unknown>)], [...expected]);
    }
    if (Array.isArray(expected) && received.length !== expected.length) return false;
    const keys = Object.keys(expected);
    if (!keys.every((key) => (mode === "equal" || key in received) && same(received[key], expected[key]))) {
      return false;
    }
    if (mode === "subset") return true;
    return Object.keys(received).every(
      (key) => Object.hasOwn(expected, key) || (mode === "equal" && received[key] === undefined),
    );
  }

  function sameInAnyOrder(unmatched: unknown[], expected: unknown[]): boolean {
    for (const entry of expected) {
      const index = unmatched.findIndex((candidate) => same(candidate, entry));
      if (index < 0) return false;
      unmatched.splice(index, 1);
    }
    return unmatched.length === 0;
  }

  return same(received, expected);
}

function tagOf(value: object): string {
  return Object.prototype.toString.call(value);
}
