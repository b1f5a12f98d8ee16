// `useMemo`, for which whatever it read from the store counts among its dependencies.

import { addHook, haveSameDeps, nextHook } from "./hooks";
import type { Deps } from "./hooks";
import { derive, isCurrent } from "./store";
import type { Derived } from "./store";

interface Memo<T> {
  name: string;
  deps: Deps | undefined;
  derived: Derived<T>;
}

export function useMemo<T>(compute: () => T, deps?: Deps): T {
  const hook = nextHook<Memo<T>>("useMemo");
  if (!hook) return addHook({ name: "useMemo", deps, derived: derive(compute) }).derived.value;
  if (!haveSameDeps(hook.deps, deps) || !isCurrent(hook.derived)) {
    hook.derived = derive(compute);
    hook.deps = deps;
  }
  return hook.derived.value;
}
