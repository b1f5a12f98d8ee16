// `TextEncoder` and `TextDecoder`, for UTF-8. Bytes pass as a string with one character for each.

import { ask } from "./web-host";

/** Well below the most arguments that a call can take. */
const BYTES_PER_CALL = 8192;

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
  readonly encoding = "utf-8";
  readonly fatal: boolean;
  readonly ignoreBOM: boolean;

  constructor(encoding: unknown = "utf-8", options?: { fatal?: boolean; ignoreBOM?: boolean }) {
    if (!/^utf-?8$/i.test(String(encoding))) {
      throw new RangeError(`Graft does not support the encoding "${encoding}", only "utf-8".`);
    }
    this.fatal = Boolean(options?.fatal);
    this.ignoreBOM = Boolean(options?.ignoreBOM);
  }

  decode(source: ArrayBuffer | ArrayBufferView = new ArrayBuffer(0), options?: { stream?: boolean }): string {
    if (options?.stream) throw new RangeError("Graft does not support the option stream here.");
    const bytes = bytesOf(source);
    let binary = "";
    for (let start = 0; start < bytes.length; start += BYTES_PER_CALL) {
      binary += Reflect.apply(String.fromCharCode, null, bytes.subarray(start, start + BYTES_PER_CALL));
    }
    const text = ask("utf8.decode", binary);
    if (this.fatal && toBinary(text) !== binary) throw new TypeError("The data is not valid UTF-8");
    return !this.ignoreBOM && text.startsWith("\ufeff") ? text.slice(1) : text;
  }
}

/** A view of the same memory. */
export function bytesOf(source: ArrayBuffer | ArrayBufferView): Uint8Array {
  if (ArrayBuffer.isView(source)) return new Uint8Array(source.buffer, source.byteOffset, source.byteLength);
  if (source instanceof ArrayBuffer) return new Uint8Array(source);
  throw new TypeError("Expected an ArrayBuffer or a typed array");
}
