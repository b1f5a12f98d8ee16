// `FormData`, and its form on the wire.

import { Blob, File, contentOf } from "./web-blob";
import { crypto } from "./web-crypto";
import { TextDecoder } from "./web-text";

type Entry = [name: string, value: string | File];

function entryOf(name: unknown, value: unknown, filename?: string): Entry {
  if (!(value instanceof Blob)) return [`${name}`, `${value}`];
  if (value instanceof File && filename === undefined) return [`${name}`, value];
  return [`${name}`, new File([value], filename ?? "blob", { type: value.type })];
}

export class FormData {
  #entries: Entry[] = [];

  append(name: unknown, value: unknown, filename?: string): void {
    this.#entries.push(entryOf(name, value, filename));
  }

  set(name: unknown, value: unknown, filename?: string): void {
    const first = this.#entries.findIndex(([other]) => other === `${name}`);
    this.delete(name);
    this.#entries.splice(first < 0 ? Infinity : first, 0, entryOf(name, value, filename));
  }

  get(name: unknown): string | File | null {
    return this.getAll(name)[0] ?? null;
  }

  getAll(name: unknown): (string | File)[] {
    return this.#entries.filter(([other]) => other === `${name}`).map(([, value]) => value);
  }

  has(name: unknown): boolean {
    return this.getAll(name).length > 0;
  }

  delete(name: unknown): void {
    this.#entries = this.#entries.filter(([other]) => other !== `${name}`);
  }

  forEach(visit: (value: string | File, name: string, form: FormData) => void, self?: unknown): void {
    for (const [name, value] of this) visit.call(self, value, name, this);
  }

  entries(): IterableIterator<Entry> {
    return this.#entries.map((entry): Entry => [...entry]).values();
  }

  keys(): IterableIterator<string> {
    return this.#entries.map(([name]) => name).values();
  }

  values(): IterableIterator<string | File> {
    return this.#entries.map(([, value]) => value).values();
  }

  [Symbol.iterator](): IterableIterator<Entry> {
    return this.entries();
  }
}

export function toMultipart(form: FormData): Blob {
  const boundary = `graft-${crypto.randomUUID()}`;
  const withCrLf = (text: string) => text.replace(/\r\n?|\n/g, "\r\n");
  const quoted = (text: string) => `"${text.replace(/["\r\n]/g, encodeURIComponent)}"`;
  const parts = [...form].flatMap(([name, value]) => {
    const head = `--${boundary}\r\nContent-Disposition: form-data; name=${quoted(withCrLf(name))}`;
    if (typeof value === "string") return [`${head}\r\n\r\n${withCrLf(value)}\r\n`];
    const type = value.type || "application/octet-stream";
    return [`${head}; filename=${quoted(value.name)}\r\nContent-Type: ${type}\r\n\r\n`, value, "\r\n"];
  });
  return new Blob([...parts, `--${boundary}--\r\n`], { type: `multipart/form-data; boundary=${boundary}` });
}

export function fromMultipart(body: Blob, boundary: string): FormData {
  const form = new FormData();
  const bytes = contentOf(body);
  const utf8 = (start: number, end: number) => new TextDecoder().decode(bytes.subarray(start, end));
  // One character for each byte, so that a place in it is a place in them.
  const text = new TextDecoder("latin1").decode(bytes);
  let start = text.indexOf(`--${boundary}`) + boundary.length + 2;
  while (!text.startsWith("--", start)) {
    const [headEnd, end] = [text.indexOf("\r\n\r\n", start), text.indexOf(`\r\n--${boundary}`, start)];
    const head = utf8(start, headEnd);
    const field = (name: string) =>
      new RegExp(`; *${name}="([^"]*)"`, "i").exec(head)?.[1].replace(/%(?:22|0A|0D)/g, decodeURIComponent);
    const [name, filename] = [field("name"), field("filename")];
    if (headEnd < 0 || end < headEnd || name === undefined) throw new TypeError("The body is not a form");
    const type = /^content-type: *(.*)/im.exec(head)?.[1] ?? "text/plain";
    form.append(
      name,
      filename === undefined ? utf8(headEnd + 4, end) : body.slice(headEnd + 4, end, type),
      filename,
    );
    start = end + boundary.length + 4;
  }
  return form;
}
