// Finds stored values that a handler changes in place. The store has only a copy, so such a change is not saved.

import { send, toJson } from "./host";

interface Given {
  value: object;
  /** It is `useStored`'s, which lives on, and not a copy that `store.get` made for one use. */
  isKept: boolean;
  /** As it was before the handler. */
  json: string;
}

const MAX_KEYS = 20;

const given = new Map<string, Given[]>();
let isWatching = false;
let isHandling = false;

export function watchMutations(): void {
  isWatching = true;
}

/** Notes a value that the app was given for a key. */
export function noteGiven(key: string, value: unknown, isKept: boolean): void {
  if (!isWatching || typeof value !== "object" || value === null) return;
  // What `useStored` holds outlasts the copies that are read after it.
  const others = (given.get(key) ?? []).filter((other) => other.isKept !== isKept && other.value !== value);
  given.delete(key);
  given.set(key, [...others, { value, isKept, json: isHandling ? jsonOf(value) : "" }]);
  if (given.size > MAX_KEYS) given.delete(given.keys().next().value!);
}

/** What rendering does to a value, such as sorting it, does not count. */
export function beforeHandler(): void {
  if (!isWatching) return;
  isHandling = true;
  for (const values of given.values()) for (const it of values) it.json = jsonOf(it.value);
}

/** Tells the host what the handler has changed. Call it before rendering. */
export function afterHandler(): void {
  if (!isHandling) return;
  isHandling = false;
  for (const [key, values] of given) {
    const changed = values.find(isChanged);
    if (changed) send("mutated", [key, changed.isKept]);
  }
}

function isChanged({ value, isKept, json }: Given): boolean {
  const now = jsonOf(value);
  // Code shuffles a list, or takes from a copy of one, with no thought of saving that.
  if (now === json || (!isKept && now.length < json.length && Array.isArray(value))) return false;
  return now.length !== json.length || inOrder(now) !== inOrder(json);
}

function inOrder(json: string): string {
  return json
    .split("},")
    .map((part) => [...part.replace(/[[\]{},]/g, "")].sort().join(""))
    .sort()
    .join();
}

function jsonOf(value: object): string {
  try {
    return toJson(value);
  } catch {
    return "";
  }
}
