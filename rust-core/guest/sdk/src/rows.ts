// The result of a query, which loads its rows as they are read.

import { isRendering } from "./hooks";
import { call, toJson } from "./host";
import { readAnything } from "./store";

export type Row = Record<string, unknown>;
export type Query = object;

type Sent = [id: string, row: Row | null][];

const PAGE = 50;
const PAGES_KEPT = 8;
/** A loop loads so many rows at once. */
const BATCH = 500;
const MAX_UNPINNED = 8;

/** Long results that a handler or a tool has used. It may go on to write, and expects them to stay as they were. */
const unpinned = new Map<() => unknown, string>();

/** Call it before a write to the collection with that prefix. */
export function pinResults(prefix: string): void {
  for (const [pin, own] of unpinned) if (own === prefix) pin();
}

function rowsOf(sent: Sent): (Row | undefined)[] {
  return sent.map(([id, row]) => (row === null ? undefined : ((row.id = id), row)));
}

export class Rows {
  readonly length: number;
  readonly #prefix: string;
  readonly #query: string;
  readonly #pages = new Map<number, (Row | undefined)[]>();
  #ids: string[] | undefined;

  constructor(prefix: string, query: Query) {
    this.#prefix = prefix;
    this.#query = `{"prefix":${toJson(prefix)},"query":${toJson(query)},"want":`;
    readAnything();
    const [length, first] = this.#ask<[number, Sent]>({ page: [0, PAGE] });
    this.length = length;
    this.#pages.set(0, rowsOf(first));
    this.#noteUse();
  }

  at(index: number): Row | undefined {
    const whole = Math.trunc(index) || 0;
    const at = whole < 0 ? whole + this.length : whole;
    if (at < 0 || at >= this.length) return undefined;
    this.#noteUse();
    return this.#page(Math.floor(at / PAGE))[at % PAGE];
  }

  slice(start = 0, end = this.length): Row[] {
    const [from, to] = [start, end].map((index) => {
      const whole = Math.trunc(index) || 0;
      return whole < 0 ? Math.max(whole + this.length, 0) : Math.min(whole, this.length);
    });
    this.#noteUse();
    // Each page is sought from the start, so a long slice goes by id.
    if (to - from > BATCH) this.#pin();
    const rows: Row[] = [];
    for (let first = from - (from % PAGE); first < to; first += PAGE) {
      const page = this.#page(first / PAGE).slice(Math.max(from - first, 0), to - first);
      for (const row of page) if (row) rows.push(row);
    }
    return rows;
  }

  map<T>(convert: (row: Row, index: number) => T): T[] {
    return Array.from(this, convert);
  }

  *[Symbol.iterator](): Generator<Row> {
    if (this.length <= PAGE) return yield* this.slice();
    const ids = this.#pin();
    for (let first = 0; first < ids.length; first += BATCH) {
      for (const row of this.#load(ids.slice(first, first + BATCH))) if (row) yield row;
    }
  }

  /** So that a tool can return it. */
  toJSON(): Row[] {
    return [...this];
  }

  #ask<T>(want: unknown): T {
    return JSON.parse(call("collection", `${this.#query}${toJson(want)}}`));
  }

  #load(ids: string[]): (Row | undefined)[] {
    return rowsOf(this.#ask({ rows: ids }));
  }

  #page(number: number): (Row | undefined)[] {
    let page = this.#pages.get(number);
    if (!page) {
      const first = number * PAGE;
      page = this.#ids
        ? this.#load(this.#ids.slice(first, first + PAGE))
        : rowsOf(this.#ask<[number, Sent]>({ page: [first, PAGE] })[1]);
      if (this.#pages.size === PAGES_KEPT) this.#pages.delete(this.#pages.keys().next().value!);
      this.#pages.set(number, page);
    }
    return page;
  }

  /** From now on it has the same rows in the same order, whatever is written. */
  readonly #pin = (): string[] => {
    unpinned.delete(this.#pin);
    return (this.#ids ??= this.#ask<string[]>("ids"));
  };

  #noteUse(): void {
    if (this.#ids || this.length <= PAGE || isRendering()) return;
    unpinned.set(this.#pin, this.#prefix);
    if (unpinned.size > MAX_UNPINNED) unpinned.delete(unpinned.keys().next().value!);
  }
}
