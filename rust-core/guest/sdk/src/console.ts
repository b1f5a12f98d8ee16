// The global `console`, whose lines go to the host.

import { send } from "./host";
import { cut, display } from "./inspect";

function writer(level: string) {
  return (...values: unknown[]): void => {
    send("console", [level, cut(values.map(display).join(" "))]);
  };
}

export const console = {
  log: writer("log"),
  info: writer("info"),
  warn: writer("warn"),
  error: writer("error"),
  debug: writer("debug"),
};
