// `Headers`, as the Fetch standard has it.

export type HeadersInit = Iterable<Iterable<unknown>> | Record<string, unknown>;

const TOKEN = /^[\w!#$%&'*+.^`|~-]+$/;

function nameOf(name: unknown): string {
  if (!TOKEN.test(`${name}`)) throw new TypeError(`"${name}" is no name for a header`);
  return `${name}`.toLowerCase();
}

function valueOf(value: unknown): string {
  const text = `${value}`.replace(/^[\t\n\r ]+|[\t\n\r ]+$/g, "");
  if (/[\0\n\r]/.test(text)) throw new TypeError("A header's value may not hold a line break");
  return text;
}

export class Headers {
  readonly #values = new Map<string, string[]>();

  constructor(init: HeadersInit = []) {
    const pairs = Symbol.iterator in init ? (init as Iterable<Iterable<unknown>>) : Object.entries(init);
    for (const [name, ...values] of pairs) {
      if (values.length !== 1) throw new TypeError("A header is a name and a value");
      this.append(name, values[0]);
    }
  }

  append(name: unknown, value: unknown): void {
    this.#values.set(nameOf(name), [...(this.#values.get(nameOf(name)) ?? []), valueOf(value)]);
  }

  set(name: unknown, value: unknown): void {
    this.#values.set(nameOf(name), [valueOf(value)]);
  }

  get(name: unknown): string | null {
    return this.#values.get(nameOf(name))?.join(", ") ?? null;
  }

  getSetCookie(): string[] {
    return [...(this.#values.get("set-cookie") ?? [])];
  }

  has(name: unknown): boolean {
    return this.#values.has(nameOf(name));
  }

  delete(name: unknown): void {
    this.#values.delete(nameOf(name));
  }

  forEach(visit: (value: string, name: string, headers: Headers) => void, self?: unknown): void {
    for (const [name, value] of this) visit.call(self, value, name, this);
  }

  /** In the order of their names. Cookies are not joined, since each may hold a comma. */
  *entries(): IterableIterator<[string, string]> {
    for (const name of [...this.#values.keys()].sort()) {
      for (const value of name === "set-cookie" ? this.getSetCookie() : [this.get(name)!])
        yield [name, value];
    }
  }

  *keys(): IterableIterator<string> {
    for (const [name] of this) yield name;
  }

  *values(): IterableIterator<string> {
    for (const [, value] of this) yield value;
  }

  [Symbol.iterator](): IterableIterator<[string, string]> {
    return this.entries();
  }
}
