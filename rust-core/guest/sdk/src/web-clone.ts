// `structuredClone`.

import { inspect } from "./inspect";
import { DOMException } from "./web-host";

type Copies = Map<object, unknown>;
type ViewConstructor = new (buffer: unknown, offset: number, length: number) => object;

const ERRORS = [EvalError, RangeError, ReferenceError, SyntaxError, TypeError, URIError];
const UNCLONEABLE = [Promise, WeakMap, WeakRef, WeakSet];

export function structuredClone<T>(value: T, options?: { transfer?: unknown[] }): T {
  if (options?.transfer?.length) throw new RangeError("Graft does not support the option transfer here.");
  return clone(value, new Map()) as T;
}

function clone(value: unknown, copies: Copies): unknown {
  if (typeof value === "function" || typeof value === "symbol") throw refusal(value);
  if (typeof value !== "object" || value === null) return value;
  if (copies.has(value)) return copies.get(value);
  const copy = shellOf(value, copies);
  copies.set(value, copy);
  if (value instanceof Map) {
    for (const [key, item] of value) (copy as typeof value).set(clone(key, copies), clone(item, copies));
  } else if (value instanceof Set) {
    for (const item of value) (copy as typeof value).add(clone(item, copies));
  } else if (Array.isArray(copy) || copy.constructor === Object) {
    for (const [key, item] of Object.entries(value)) {
      // Assignment would take a key named `__proto__` for the prototype.
      const property = { value: clone(item, copies), writable: true, enumerable: true, configurable: true };
      Object.defineProperty(copy, key, property);
    }
  }
  return copy;
}

/** A copy without the entries, which may lead back to it. */
function shellOf(value: object, copies: Copies): object {
  if (Array.isArray(value)) return new Array(value.length);
  if (Object.getPrototypeOf(value) === Object.prototype) return {};
  if (value instanceof Date) return new Date(value.getTime());
  if (value instanceof Map) return new Map();
  if (value instanceof Set) return new Set();
  if (value instanceof RegExp) return new RegExp(value);
  if (value instanceof ArrayBuffer) return value.slice(0);
  if (ArrayBuffer.isView(value)) {
    const length = value instanceof DataView ? value.byteLength : (value as Uint8Array).length;
    return new (value.constructor as ViewConstructor)(clone(value.buffer, copies), value.byteOffset, length);
  }
  if (value instanceof Error)
    return new (ERRORS.find((kind) => kind.name === value.name) ?? Error)(value.message);
  if ([Boolean, Number, String].some((kind) => value instanceof kind)) return Object(value.valueOf());
  if (UNCLONEABLE.some((kind) => value instanceof kind)) throw refusal(value);
  return {};
}

function refusal(value: unknown): Error {
  return new DOMException(`${inspect(value)} could not be cloned`, "DataCloneError");
}
