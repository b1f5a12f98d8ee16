// `Blob` and `File`: bytes with a type.

import { TextDecoder, TextEncoder, bytesOf } from "./web-text";

/** Set by the class, which alone can reach a blob's bytes. They must not be changed. */
export let contentOf: (blob: Blob) => Uint8Array;

export function isBinary(value: unknown): value is ArrayBuffer | ArrayBufferView {
  return value instanceof ArrayBuffer || ArrayBuffer.isView(value);
}

export class Blob {
  readonly type: string;
  readonly #bytes: Uint8Array;

  static {
    contentOf = (blob) => blob.#bytes;
  }

  constructor(parts: Iterable<unknown> = [], { type = "" }: { type?: string } = {}) {
    const pieces = [...parts].map((part) =>
      part instanceof Blob
        ? part.#bytes
        : isBinary(part)
          ? bytesOf(part)
          : new TextEncoder().encode(`${part}`),
    );
    this.#bytes = new Uint8Array(pieces.reduce((size, piece) => size + piece.length, 0));
    let end = 0;
    for (const piece of pieces) {
      this.#bytes.set(piece, end);
      end += piece.length;
    }
    this.type = /^[ -~]*$/.test(type) ? type.toLowerCase() : "";
  }

  get size(): number {
    return this.#bytes.length;
  }

  slice(start?: number, end?: number, type?: string): Blob {
    return new Blob([this.#bytes.subarray(start, end)], { type });
  }

  async bytes(): Promise<Uint8Array> {
    return this.#bytes.slice();
  }

  async arrayBuffer(): Promise<ArrayBuffer> {
    return this.#bytes.slice().buffer;
  }

  async text(): Promise<string> {
    return new TextDecoder().decode(this.#bytes);
  }
}

export class File extends Blob {
  readonly name: string;
  readonly lastModified: number;

  constructor(
    parts: Iterable<unknown>,
    name: unknown,
    options: { type?: string; lastModified?: number } = {},
  ) {
    super(parts, options);
    this.name = `${name}`;
    this.lastModified = options.lastModified ?? Date.now();
  }
}
