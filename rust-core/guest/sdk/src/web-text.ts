// `TextEncoder` and `TextDecoder`. Bytes cross to the host in Base64.

import { ask } from "./web-host";

/** QuickJS has these, and ES2024 does not. */
interface Base64 {
  fromBase64(text: string): Uint8Array;
  prototype: { toBase64(): string };
}

export const { fromBase64 } = Uint8Array as unknown as Base64;

export function toBase64(bytes: Uint8Array): string {
  return (Uint8Array as unknown as Base64).prototype.toBase64.call(bytes);
}

function toBinary(text: string): string {
  return unescape(encodeURIComponent(text.toWellFormed()));
}

export class TextEncoder {
  readonly encoding = "utf-8";

  encode(text: unknown = ""): Uint8Array {
    const binary = toBinary(String(text));
    const bytes = new Uint8Array(binary.length);
    for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
    return bytes;
  }
}

export class TextDecoder {
  readonly encoding: string;
  readonly fatal: boolean;
  readonly ignoreBOM: boolean;

  constructor(label: unknown = "utf-8", options?: { fatal?: boolean; ignoreBOM?: boolean }) {
    this.encoding = ask("text.encoding", `${label}`);
    this.fatal = Boolean(options?.fatal);
    this.ignoreBOM = Boolean(options?.ignoreBOM);
  }

  decode(source: ArrayBuffer | ArrayBufferView = new ArrayBuffer(0), options?: { stream?: boolean }): string {
    if (options?.stream) throw new RangeError("Graft does not support the option stream here.");
    return ask(
      "text.decode",
      `${this.encoding} ${this.fatal} ${this.ignoreBOM} ${toBase64(bytesOf(source))}`,
    );
  }
}

/** A view of the same memory. */
export function bytesOf(source: ArrayBuffer | ArrayBufferView): Uint8Array {
  if (ArrayBuffer.isView(source)) return new Uint8Array(source.buffer, source.byteOffset, source.byteLength);
  if (source instanceof ArrayBuffer) return new Uint8Array(source);
  throw new TypeError("Expected an ArrayBuffer or a typed array");
}
