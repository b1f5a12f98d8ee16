// `crypto`, as far as randomness goes.

import { ask } from "./web-host";
import { bytesOf } from "./web-text";

export const crypto = {
  randomUUID: (): string => ask("random.uuid", ""),

  getRandomValues<T extends ArrayBufferView>(array: T): T {
    const bytes = bytesOf(array);
    bytes.set(JSON.parse(ask("random.bytes", String(bytes.length))));
    return array;
  },
};
