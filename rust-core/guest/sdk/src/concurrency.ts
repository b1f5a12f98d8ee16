// React's hooks for concurrent rendering. A step renders all that is due, so nothing is ever put off.

import { useEffect } from "./effects";
import { useCallback, useRef, useState } from "./hooks";

export function startTransition(work: () => unknown): void {
  work();
}

/** It is pending while work that is `async` runs. */
export function useTransition(): [boolean, (work: () => unknown) => void] {
  const [running, setRunning] = useState(0);
  const start = useCallback((work: () => unknown) => {
    const result = work();
    if (!(result instanceof Promise)) return;
    setRunning((count) => count + 1);
    result.finally(() => setRunning((count) => count - 1));
  }, []);
  return [running > 0, start];
}

export function useDeferredValue<T>(value: T): T {
  return value;
}

export function useSyncExternalStore<T>(subscribe: (onChange: () => void) => () => void, read: () => T): T {
  const value = read();
  const [, redraw] = useState({});
  const latest = useRef({ value, read });
  latest.current = { value, read };
  const check = () => {
    if (!Object.is(latest.current.read(), latest.current.value)) redraw({});
  };
  // It may have changed between the render and now.
  useEffect(check);
  useEffect(() => subscribe(check), [subscribe]);
  return value;
}
