// The only way out of the sandbox: the engine's functions, taken out of the app's reach.

interface Native {
  call(name: string, payload: string): string;
  load(path: string): Promise<Record<string, unknown>>;
  now(): number;
}

const globals = globalThis as { __graftNative?: Native };
export const { call, load, now } = globals.__graftNative!;
delete globals.__graftNative;

/** JSON that the host can read: half of a surrogate pair, as a cut emoji leaves, becomes U+FFFD. */
export function toJson(value: unknown): string {
  const json = JSON.stringify(value) ?? "null";
  // `stringify` escapes a surrogate only when it is alone, so one search covers every string and key.
  if (!json.includes("\\ud")) return json;
  return json.replace(/\\\\|\\ud[89a-f]../g, (escape) => (escape === "\\\\" ? escape : "\ufffd"));
}

export function send(name: string, payload: unknown): string {
  return call(name, toJson(payload));
}
