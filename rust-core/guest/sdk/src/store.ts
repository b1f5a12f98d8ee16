// The app's data, and `useStored`, which follows one key of it.

import { notifyShown } from "./covered";
import { ToolError } from "./errors";
import { addHook, asSameDep, nextHook, resolveInitial, subscribe } from "./hooks";
import type { Setter } from "./hooks";
import { call, toJson } from "./host";
import { inspect } from "./inspect";
import { noteGiven } from "./mutations";
import { refuseFarTooDeep } from "./nesting";
import { beganBefore, lastWrittenIn, watchKey } from "./staleness";
import { noteId } from "./time-ids";
import type { Readers } from "./tree";

type Key = string | number;

interface ListOptions {
  limit?: number;
  after?: Key;
  reverse?: boolean;
}

interface Read {
  name: string;
  payload: string;
  answer: string;
}

/** A value computed from the store, with the reads that it rests on. */
export interface Derived<T> {
  value: T;
  reads: Read[];
  version: number;
}

const ABSENT = "";
const ANYTHING: Read = { name: "", payload: "", answer: "" };
const readers: Readers = new Set();
let version = 0;
let recording: Read[] | undefined;

export function storeChanged(): void {
  version++;
  notifyShown(readers);
}

export const store = {
  get<T = unknown>(key: Key, fallback?: T): T {
    const json = read("store.get", keyOf(key));
    const value: T = json === ABSENT ? fallback : JSON.parse(json);
    noteGiven(keyOf(key), value, false);
    return value;
  },

  set(key: Key, value: unknown): void {
    if (value === undefined) return store.delete(key);
    const type = typeof value;
    if (type === "function" || type === "symbol" || type === "bigint") {
      throw new TypeError(`The store holds JSON values, so ${inspect(key)} cannot be set to a ${type}`);
    }
    // Copying it for the host to refuse could exhaust the memory, and so name another limit.
    if (typeof value === "string" && value.length > 4 << 20) {
      throw new Error("The stored value would be over 4 MiB, which is the limit.");
    }
    refuseFarTooDeep(value, (part) => {
      if (!(part instanceof Map || part instanceof Set)) return;
      const kind = part instanceof Map ? "Map" : "Set";
      throw new TypeError(`JSON would lose all of the ${kind} in ${inspect(key)}, so store it as an array`);
    });
    write("store.set", [keyOf(key), value]);
  },

  delete(key: Key): void {
    write("store.delete", keyOf(key));
  },

  list<T = unknown>(prefix: Key = "", { limit, after, reverse }: ListOptions = {}): [string, T][] {
    const query = { prefix: keyOf(prefix), limit, after: after == null ? undefined : keyOf(after), reverse };
    return JSON.parse(read("store.list", query));
  },
};

function keyOf(key: unknown): string {
  if (typeof key === "string" || typeof key === "number") return String(key);
  throw new TypeError(`A store key must be a string, not ${inspect(key)}`);
}

/** Counts as a read of all the data, for what is too much to compare later. */
export function readAnything(): void {
  subscribe(readers);
  recording?.push(ANYTHING);
}

export function read(name: string, query: unknown): string {
  const payload = toJson(query);
  const answer = call(name, payload);
  subscribe(readers);
  recording?.push({ name, payload, answer });
  return answer;
}

function write(name: string, payload: unknown): void {
  const json = toJson(payload);
  if (call(name, json) === "true") storeChanged();
  noteId(json);
}

export function derive<T>(compute: () => T): Derived<T> {
  const outer = recording;
  const reads: Read[] = (recording = []);
  try {
    return { value: compute(), reads, version };
  } finally {
    recording = outer;
  }
}

/** Whether the store would still answer the same. Asking counts as a read by the rendering component. */
export function isCurrent(derived: Derived<unknown>): boolean {
  if (derived.reads.length === 0) return true;
  subscribe(readers);
  if (derived.version === version) return true;
  if (derived.reads.includes(ANYTHING)) return false;
  if (derived.reads.some(({ name, payload, answer }) => call(name, payload) !== answer)) return false;
  derived.version = version;
  return true;
}

interface Binding<T> {
  key: Key;
  get: () => T;
  setter: () => Setter<T>;
}

export function useStored<T>(key: Key, initial: T | (() => T)): [T, Setter<T>] {
  const hook =
    nextHook<{ name: string; binding: Binding<T> }>("useStored") ??
    addHook({ name: "useStored", binding: bind(key, resolveInitial(initial)) });
  if (!Object.is(hook.binding.key, key)) hook.binding = bind(key, resolveInitial(initial));
  return [hook.binding.get(), hook.binding.setter()];
}

function bind<T>(key: Key, initial: T): Binding<T> {
  let stored: Derived<T> | undefined;
  const latest = () => store.get(key, initial);
  const name = keyOf(key);
  watchKey(name);
  let epoch = lastWrittenIn(name);
  let setter = setterAsOf(epoch, name, latest);
  return {
    key,
    get() {
      if (!stored || !isCurrent(stored)) {
        stored = derive(latest);
        noteGiven(name, stored.value, true);
      }
      return stored.value;
    },
    setter() {
      if (epoch !== lastWrittenIn(name)) {
        epoch = lastWrittenIn(name);
        setter = asSameDep(setter, setterAsOf(epoch, name, latest));
      }
      return setter;
    },
  };
}

/**
 * A plain value may be made from the render that gave out this setter, so it must not replace a later write from
 * outside. A callback that is kept for good holds its setter too, and so the person's next try goes through.
 */
function setterAsOf<T>(rendered: number, key: string, latest: () => T): Setter<T> {
  let refused = rendered;
  let queued: (T | ((previous: T) => T))[] | undefined;
  const set: Setter<T> = (next) => {
    // As in React, what an updater sets comes after its own result.
    if (queued) return void queued.push(next);
    if (typeof next === "function") {
      const later: (T | ((previous: T) => T))[] = (queued = []);
      try {
        store.set(key, (next as (previous: T) => T)(latest()));
      } finally {
        queued = undefined;
      }
      return later.forEach(set);
    }
    const written = lastWrittenIn(key);
    if (written > refused || (written > rendered && beganBefore(written))) {
      refused = written;
      throw new ToolError("This was changed in the meantime. Please try again.");
    }
    store.set(key, next);
  };
  return set;
}
