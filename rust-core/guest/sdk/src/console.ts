// The global `console`, whose lines go to the host.

import { now, send } from "./host";
import { cut, display } from "./inspect";

const counts = new Map<string, number>();
const starts = new Map<string, number>();
let indent = "";

function writer(level: string) {
  return (...values: unknown[]): void => {
    send("console", [level, cut(indent + values.map(display).join(" "))]);
  };
}

const [log, error] = [writer("log"), writer("error")];

function group(...label: unknown[]): void {
  if (label.length > 0) log(...label);
  indent += "  ";
}

function timeLog(label = "default", ...values: unknown[]): void {
  if (starts.has(label)) log(`${label}: ${now() - starts.get(label)!} ms`, ...values);
}

export const console = {
  log,
  error,
  info: writer("info"),
  warn: writer("warn"),
  debug: writer("debug"),
  trace: writer("trace"),
  dir: (value: unknown) => log(value),
  table: (rows: unknown) => (Array.isArray(rows) ? rows.forEach((row, index) => log(index, row)) : log(rows)),
  assert: (condition: unknown, ...values: unknown[]) =>
    void (condition || error("Assertion failed:", ...values)),
  clear() {},
  count(label = "default") {
    counts.set(label, (counts.get(label) ?? 0) + 1);
    log(`${label}: ${counts.get(label)}`);
  },
  countReset: (label = "default") => void counts.delete(label),
  group,
  groupCollapsed: group,
  groupEnd: () => void (indent = indent.slice(2)),
  time: (label = "default") => void starts.set(label, now()),
  timeLog,
  timeEnd(label = "default") {
    timeLog(label);
    starts.delete(label);
  },
};
