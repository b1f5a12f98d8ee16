// The engine's entry: installs the globals, and takes each input of the host.
//
// The top level of every module runs at build time, so it may ask nothing about the phone.
//
// A step is `dispatch`, then microtasks and `flush` in turn until that returns false, then `finish`. An
// exception from any of them is a crash, which the engine reports through `placeOf` and `describe`.

import { console } from "./console";
import { setShown } from "./covered";
import { deliver } from "./host-call";
import type { Answer } from "./host-call";
import { describe as describeError, recordThrow } from "./errors";
import { fetch } from "./fetch";
import { toJson } from "./host";
import { act, describeJob, runJob, selftestJob } from "./job";
import { watchMutations } from "./mutations";
import { loadScreen, openScreen, popPage } from "./navigation";
import { watchNumbers } from "./numbers";
import { applyPlugin, invokePlugin, stopPlugin } from "./plugin";
import React from "./react";
import { handleGesture } from "./screen";
import type { Gesture } from "./screen";
import { noteOutsideWrites } from "./staleness";
import { beginInput, settled, startTask, startToolCall } from "./step";
import { storeChanged } from "./store";
import { evaluate, listTests, runTest } from "./test";
import { clearTimer, fireDueTimer, setInterval, setTimeout } from "./timers";
import { recheckToday } from "./today";
import { callTool, describeTool, selftestTool } from "./tool";
import { installWebGlobals } from "./web";

export { placeOf } from "./errors";
export { finish, flush, trackRejection } from "./step";

type Input =
  | Gesture
  | ({ type: "answer" } & Answer)
  | { type: "load"; paths: string[] }
  | { type: "describe_tool" | "selftest_tool" | "list_tests" | "describe_screen"; path: string }
  | { type: "describe_job" | "run_job" | "selftest_job"; path: string }
  | { type: "act"; path: string; reminder: string; action: string }
  | { type: "call_tool"; path: string; args: unknown }
  | { type: "run_test"; path: string; index: number }
  | { type: "apply_plugin"; path: string }
  | { type: "invoke_plugin"; name: string; argument: unknown }
  | { type: "stop_plugin" }
  | { type: "open"; screen: string }
  | { type: "data_changed"; keys: string[] }
  | { type: "shown"; is_shown: boolean }
  | { type: "back" | "timer" | "resumed" | "settle" | "watch" };

Object.assign(globalThis, {
  console,
  setTimeout,
  setInterval,
  clearTimeout: clearTimer,
  clearInterval: clearTimer,
  React,
  fetch,
});
installWebGlobals();
Object.defineProperty(globalThis, "__graftThrow", { value: recordThrow });
Object.assign(Error, { stackTraceLimit: 24 });
// Its call sites would hand an app the SDK's own functions, and with them the way to the host.
Reflect.deleteProperty(Error, "prepareStackTrace");

export function dispatch(inputJson: string): void {
  const input: Input = JSON.parse(inputJson);
  beginInput();
  switch (input.type) {
    case "load":
      return startTask(evaluateAll(input.paths));
    case "describe_tool":
      return startTask(describeTool(input.path));
    case "call_tool":
      return startToolCall(callTool(input.path, input.args));
    case "selftest_tool":
      return startTask(selftestTool(input.path));
    case "describe_job":
      return startTask(describeJob(input.path));
    case "run_job":
      return startToolCall(runJob(input.path));
    case "selftest_job":
      return startTask(selftestJob(input.path));
    case "act":
      return startToolCall(act(input.path, input.reminder, input.action));
    case "settle":
      return startTask(settled());
    case "list_tests":
      return startTask(listTests(input.path));
    case "run_test":
      return startTask(runTest(input.path, input.index));
    case "describe_screen":
      return startTask(loadScreen(input.path).then((screen) => ({ takesProps: screen.length > 0 })));
    case "apply_plugin":
      return startToolCall(applyPlugin(input.path));
    case "invoke_plugin":
      return startToolCall(invokePlugin(input.name, input.argument));
    case "stop_plugin":
      return startToolCall(stopPlugin());
    case "open":
      return openScreen(input.screen);
    case "event":
    case "confirm":
    case "undo":
      return handleGesture(input);
    case "answer":
      return deliver(input);
    case "back":
      return popPage();
    case "timer":
      return void fireDueTimer();
    case "data_changed":
      noteOutsideWrites(input.keys);
      return storeChanged();
    case "resumed":
      return recheckToday();
    case "shown":
      return setShown(input.is_shown);
    case "watch":
      watchNumbers();
      return watchMutations();
    default:
      throw new Error(`Unknown input ${toJson(input satisfies never)}`);
  }
}

export function describe(error: unknown): string {
  return toJson(describeError(error));
}

async function evaluateAll(paths: string[]): Promise<void> {
  for (const path of paths) await evaluate(path);
}
