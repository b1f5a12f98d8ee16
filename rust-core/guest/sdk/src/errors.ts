// Tells a crash from a `ToolError`, and remembers where in the app's source each came from.

import { send } from "./host";
import { cut, inspect } from "./inspect";

/** A failure that the app expects and words for the person. It is not a crash. */
export class ToolError extends Error {
  override name = "ToolError";
}

const hostFailures = new WeakSet<object>();

/** The host refused or failed: offline, say. Uncaught, it is no crash. It is a `TypeError`, as fetch's are. */
export class HostError extends TypeError {}

/** For a failure of the host that the web gives another class. */
export function markAsHostFailure<T>(error: T): T {
  if (typeof error === "object" && error !== null) hostFailures.add(error);
  return error;
}

/** A thrown value with its place, "path:line". */
export interface Failure {
  error: unknown;
  at: string;
}

let lastThrown: Failure | undefined;
let fatal: Failure | undefined;
let showToolError: ((message: string, isHosts: boolean) => void) | undefined;

/** The place of the element whose code is running. A throw leaves it set, for `placeOf`. */
export const running = { at: "" };

/** Compiled `throw` statements call this. A rethrow keeps the first place. */
export function recordThrow<T>(error: T, at: string): T {
  if (at !== "" && !(lastThrown && Object.is(lastThrown.error, error))) lastThrown = { error, at };
  return error;
}

export function errorAt(at: string, message: string): Error {
  return recordThrow(new Error(message), at);
}

export function placeOf(error: unknown): string {
  return lastThrown && Object.is(lastThrown.error, error) ? lastThrown.at : running.at;
}

export function describe(error: unknown): { message: string; stack: string } {
  return { message: inspect(error), stack: stackOf(error) };
}

function stackOf(error: unknown): string {
  try {
    const { stack } = error as Error;
    return typeof stack === "string" ? cut(stack) : "";
  } catch {
    return "";
  }
}

/** Makes `error` the crash of this step, out of reach of the app's `catch`. */
export function crash(error: unknown): void {
  fatal ??= { error, at: placeOf(error) };
}

export function throwIfCrashed(): void {
  if (fatal) throw recordThrow(fatal.error, fatal.at);
}

/** Says where an uncaught `ToolError` goes. Until then, as in a test, it fails like any other error. */
export function onToolError(show: (message: string, isHosts: boolean) => void): void {
  showToolError = show;
}

/** Shows `error` if it is a `ToolError` or the host's failure, with somewhere to go, and says whether it did. */
export function forgive(error: unknown): boolean {
  const isHosts = isA(HostError, error) || hostFailures.has(error as object);
  if (!showToolError || !(isHosts || isA(ToolError, error))) return false;
  const message = String((error as Error).message);
  if (isHosts) send("host_failure", message);
  showToolError(message, isHosts);
  return true;
}

/** `instanceof` throws for a revoked proxy, and that error would hide the app's. */
function isA<T>(type: new () => T, value: unknown): value is T {
  try {
    return value instanceof type;
  } catch {
    return false;
  }
}

/** Runs a handler, an effect or a timer of the app. */
export function runCallback(at: string, callback: () => unknown): unknown {
  const outer = running.at;
  let result: unknown;
  running.at = at;
  try {
    result = callback();
  } catch (error) {
    if (!forgive(error)) throw error;
  }
  running.at = outer;
  return result;
}
