// The only way out of the sandbox: the engine's functions, taken out of the app's reach.

interface Native {
  call(name: string, payload: string): string;
  load(path: string): Promise<Record<string, unknown>>;
  now(): number;
  /** Compares by the collator in that slot. */
  collate(slot: number, left: string, right: string): number;
  /** Gives a `localeCompare` that calls `general` only when it is given other settings than are remembered. */
  withCollatorShortcut<Method>(general: Method): Method;
  rememberCollator(slot: number | undefined, locale: string | undefined, options: object | undefined): void;
  /** The milliseconds by which local time is ahead of UTC at that instant. */
  utcOffset(instant: number): number;
  /** While it is true, QuickJS takes the zone to be UTC. It tells whether QuickJS has asked for the zone meanwhile. */
  hideZone(isHidden: boolean): boolean;
  /** JSON without its braces; undefined if a prop is more than text, a flag, a finite number or a handler. */
  encodePlainProps(props: object): string | undefined;
  draw(nodes: readonly object[], rest: string): void;
}

const globals = globalThis as { __graftNative?: Native };
export const {
  call,
  collate,
  draw,
  encodePlainProps,
  hideZone,
  load,
  now,
  rememberCollator,
  utcOffset,
  withCollatorShortcut,
} = globals.__graftNative!;
delete globals.__graftNative;

/** JSON that the host can read. */
export function toJson(value: unknown): string {
  return fixSurrogates(JSON.stringify(value) ?? "null");
}

/** Half of a surrogate pair, as a cut emoji leaves, becomes U+FFFD. */
export function fixSurrogates(json: string): string {
  // `stringify` escapes a surrogate only when it is alone, so one search covers every string and key.
  if (!json.includes("\\ud")) return json;
  return json.replace(/\\\\|\\ud[89a-f]../g, (escape) => (escape === "\\\\" ? escape : "\ufffd"));
}

export function send(name: string, payload: unknown): string {
  return call(name, toJson(payload));
}
