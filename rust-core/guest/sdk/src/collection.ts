// `collection`: rows that are stored one by one, each under the key `name:id`.

import { inspect } from "./inspect";
import { Rows, pinResults } from "./rows";
import type { Query, Row } from "./rows";
import { read, store } from "./store";

type Id = string | number;

let lastStamp = 0;

/** Ids sort in the order in which they were made. */
function newId(): string {
  lastStamp = Math.max(lastStamp + 1, Date.now() * 1000);
  return lastStamp.toString(36).padStart(11, "0");
}

function isRow(value: unknown): value is Row {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function fieldsOf(method: string, fields: unknown): Row {
  if (isRow(fields)) return fields;
  throw new TypeError(`${method}() takes an object of fields, not ${inspect(fields)}`);
}

function idOf(id: unknown): string {
  if (typeof id === "string" || typeof id === "number") return String(id);
  throw new TypeError(`A row's id is a string, not ${inspect(id)}`);
}

export function collection(name: string) {
  if (typeof name !== "string" || name === "") {
    throw new TypeError(`A collection's name is a string, not ${inspect(name)}`);
  }
  // No collection's prefix may begin with another's.
  const prefix = `${name.replace(/[%:]/g, encodeURIComponent)}:`;
  const isTaken = (id: string) => store.get(prefix + id) !== undefined;
  const ask = (want: unknown, where?: object) =>
    JSON.parse(read("collection", { prefix, query: { where }, want }));

  function get(id?: Id | null): Row | undefined {
    const row = id == null ? undefined : store.get(prefix + idOf(id));
    if (!isRow(row)) return undefined;
    return row.id === idOf(id) ? row : { ...row, id: idOf(id) };
  }

  function put(id: string, row: Row | undefined): void {
    pinResults(prefix);
    store.set(prefix + id, row && { ...row, id });
  }

  return {
    get,

    add(fields: unknown): string {
      const row = fieldsOf("add", fields);
      let id = row.id == null ? newId() : idOf(row.id);
      while (isTaken(id)) {
        if (row.id != null) throw new Error(`${inspect(name)} has a row with this id already. Use update().`);
        id = newId();
      }
      put(id, row);
      return id;
    },

    update(id: Id, fields: unknown): boolean {
      const changes = fieldsOf("update", fields);
      const row = get(idOf(id));
      if (row) put(idOf(id), { ...row, ...changes });
      return row !== undefined;
    },

    remove: (id: Id): void => put(idOf(id), undefined),
    count: (where?: object): number => ask("count", where),
    sum: (field: string, where?: object): number => ask({ sum: field }, where),
    query: (query: Query = {}): Rows => new Rows(prefix, query),
  };
}
