// Turns any value, however large, cyclic or hostile, into short readable text.

const MAX_TEXT = 2000;
const MAX_DEPTH = 6;
const MAX_ENTRIES = 50;

/** The key of a method by which one of the SDK's own objects describes itself. */
export const DESCRIPTION = Symbol("description");

export function cut(text: string): string {
  return text.length > MAX_TEXT ? `${text.slice(0, MAX_TEXT - 1)}…` : text;
}

/** Text as it is, and anything else inspected. */
export function display(value: unknown): string {
  return typeof value === "string" ? cut(value) : inspect(value);
}

export function inspect(value: unknown): string {
  return cut(new Inspector().show(value));
}

class Inspector {
  #room = MAX_TEXT;
  #ancestors: object[] = [];

  show(value: unknown): string {
    try {
      const text = summarize(value);
      if (text === undefined) return this.#showContainer(value as object);
      this.#room -= text.length;
      return text;
    } catch {
      return "[unreadable]";
    }
  }

  #showContainer(value: object): string {
    if (this.#ancestors.includes(value)) return "[circular]";
    if (this.#ancestors.length === MAX_DEPTH) return "…";
    this.#ancestors.push(value);
    try {
      if (Array.isArray(value)) return `[${this.#join(value, (item) => this.show(item))}]`;
      const name = value.constructor?.name;
      const prefix = typeof name === "string" && name !== "" && name !== "Object" ? `${cut(name)} ` : "";
      const entries = this.#showEntries(value);
      return entries === "" ? `${prefix}{}` : `${prefix}{ ${entries} }`;
    } finally {
      this.#ancestors.pop();
    }
  }

  #showEntries(value: object): string {
    if (value instanceof Map) {
      return this.#join(value, ([key, item]) => `${this.show(key)} => ${this.show(item)}`);
    }
    if (value instanceof Set || (ArrayBuffer.isView(value) && Symbol.iterator in value)) {
      return this.#join(value as Iterable<unknown>, (item) => this.show(item));
    }
    return this.#join(Object.keys(value), (key) => {
      const property = Object.getOwnPropertyDescriptor(value, key);
      const name = /^[\w$]+$/.test(cut(key)) ? key : JSON.stringify(cut(key));
      this.#room -= name.length;
      return `${name}: ${property?.get ? "[getter]" : this.show(property?.value)}`;
    });
  }

  #join<T>(entries: Iterable<T>, show: (entry: T) => string): string {
    const parts: string[] = [];
    for (const entry of entries) {
      if (parts.length === MAX_ENTRIES || this.#room <= 0) return [...parts, "…"].join(", ");
      this.#room -= 2;
      parts.push(show(entry));
    }
    return parts.join(", ");
  }
}

/** The text of a value that has no entries to list. */
function summarize(value: unknown): string | undefined {
  if (typeof value === "string") return JSON.stringify(cut(value));
  if (typeof value === "bigint") return `${cut(String(value))}n`;
  if (typeof value === "function") return `[function ${cut(String(value.name)) || "anonymous"}]`;
  if (typeof value !== "object" || value === null) return Object.is(value, -0) ? "-0" : cut(String(value));
  if (value instanceof Error) return summarizeError(value);
  if (value instanceof Date) return Number.isNaN(value.getTime()) ? "Invalid Date" : cut(value.toISOString());
  if (value instanceof RegExp || value instanceof String) return cut(String(value));
  if (DESCRIPTION in value) return cut((value[DESCRIPTION] as () => string)());
  return undefined;
}

function summarizeError({ name, message }: Error): string {
  const kind = typeof name === "string" ? cut(name) : "Error";
  return typeof message === "string" && message !== "" ? `${kind}: ${cut(message)}` : kind;
}
