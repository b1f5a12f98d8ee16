// What the web's globals share: their way to the host, and to the prototypes.

import { call } from "./host";

const TYPE_ERROR = "TypeError: ";

export const { DOMException } = globalThis as unknown as {
  DOMException: new (message: string, name: string) => Error;
};

/** Asks the host, and throws its refusal as the kind of error that the web would. */
export function ask(name: string, payload: string): string {
  try {
    return call(name, payload);
  } catch (refusal) {
    const { name: kind, message } = refusal as Error;
    // Running out of stack or memory is no refusal.
    if (kind !== "Error") throw refusal;
    throw message.startsWith(TYPE_ERROR)
      ? new TypeError(message.slice(TYPE_ERROR.length))
      : new RangeError(message);
  }
}

/** Like `Object.assign`, but hidden from `for…in`, as built-in methods are. */
export function defineMethods(target: object, methods: Record<string, unknown>): void {
  for (const name in methods) {
    Object.defineProperty(target, name, { value: methods[name], writable: true, configurable: true });
  }
}
