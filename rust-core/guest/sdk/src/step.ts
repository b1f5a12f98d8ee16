// One step of the sandbox: it runs until nothing is left to do, then reports its outcome or its crash.

import { isWaiting } from "./host-call";
import { crash, forgive, onToolError, placeOf, recordThrow, throwIfCrashed } from "./errors";
import type { Failure } from "./errors";
import { toJson } from "./host";
import { pages } from "./navigation";
import { renderRound } from "./screen";
import { beginAfresh } from "./staleness";
import { fireDueTimer, nextDue, resetNesting } from "./timers";
import { resetRounds } from "./tree";
import { doubtZone } from "./web-date-texts";

const unhandled = new Map<unknown, Failure>();
const waitingToSettle: (() => void)[] = [];
/** As JSON, taken when the task settles. */
let outcome: string | undefined;

/** Each input starts afresh against the bounds on loops, and so does each gesture within a test. */
export function beginInput(): void {
  resetRounds();
  resetNesting();
  beginAfresh();
  doubtZone();
}

export function startTask(task: Promise<unknown>): void {
  task.then((value) => (outcome ??= `{"value":${toJson(value)}}`)).catch(crash);
}

/** Like `startTask`, but a `ToolError`, even one from a timer, is the outcome. */
export function startToolCall(call: Promise<unknown>): void {
  onToolError(
    (message, isHosts) => (outcome ??= toJson({ [isHosts ? "hostFailure" : "toolError"]: message })),
  );
  startTask(
    call.catch((error) => {
      if (!forgive(error)) throw error;
    }),
  );
}

export function trackRejection(promise: unknown, error: unknown, handled: boolean): void {
  if (handled) unhandled.delete(promise);
  else unhandled.set(promise, { error, at: placeOf(error) });
}

/** Resolves once no microtask, render, loading page, host call or due timer is left. */
export function settled(): Promise<void> {
  return new Promise((resolve) => waitingToSettle.push(resolve));
}

/** The engine calls this whenever the microtasks have run out, until it returns false. */
export function flush(): boolean {
  if (renderRound()) return true;
  for (const [promise, { error }] of unhandled) if (forgive(error)) unhandled.delete(promise);
  if (waitingToSettle.length === 0) return false;
  resetRounds();
  if (fireDueTimer()) return true;
  if (pages.some((page) => !page.element) || isWaiting()) return false;
  for (const resolve of waitingToSettle.splice(0)) resolve();
  return true;
}

export function finish(): string {
  throwIfCrashed();
  for (const { error, at } of unhandled.values()) throw recordThrow(error, at);
  const report = `{"nextTimer":${nextDue()}${outcome ? `,"outcome":${outcome}` : ""}}`;
  outcome = undefined;
  return report;
}
