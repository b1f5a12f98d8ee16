// `useEffect` and `useLayoutEffect`, and the running of effects and their clean-ups after a draw.

import { runCallback } from "./errors";
import { addHook, haveSameDeps, nextHook, renderingComponent } from "./hooks";
import type { Deps } from "./hooks";
import { locate } from "./tree";
import type { Component, Effect } from "./tree";

/** In the order in which they run. */
const PHASES = ["useLayoutEffect", "useEffect"];

const rendered: Component[] = [];
const unmounted: Component[] = [];

export function useEffect(run: () => unknown, deps?: Deps): void {
  register("useEffect", run, deps);
}

export function useLayoutEffect(run: () => unknown, deps?: Deps): void {
  register("useLayoutEffect", run, deps);
}

function register(name: string, run: () => unknown, deps: Deps | undefined): void {
  if (typeof run !== "function") throw new TypeError(`${name}() takes a function`);
  const effect = nextHook<Effect>(name) ?? addEffect(name);
  effect.due = haveSameDeps(effect.deps, deps) ? undefined : run;
  effect.dueDeps = deps;
}

function addEffect(name: string): Effect {
  const effect = { name, due: undefined, dueDeps: undefined, deps: undefined, cleanUp: undefined };
  (renderingComponent(name).effects ??= []).push(effect);
  return addHook(effect);
}

export function queueEffects(component: Component): void {
  (component.mounted ? rendered : unmounted).push(component);
}

/** In each phase, every clean-up comes before any effect. */
export function runEffects(): void {
  const [components, gone] = [rendered.splice(0), unmounted.splice(0)];
  for (const phase of PHASES) {
    for (const component of gone) {
      for (const effect of component.effects!) if (effect.name === phase) cleanUp(component, effect);
    }
    for (const work of [cleanUp, start]) {
      for (const component of components) {
        for (const effect of component.effects!)
          if (effect.due && effect.name === phase) work(component, effect);
      }
    }
  }
}

function cleanUp(component: Component, effect: Effect): void {
  if (effect.cleanUp) runCallback(locate(component), effect.cleanUp);
  effect.cleanUp = undefined;
}

function start(component: Component, effect: Effect): void {
  const result = runCallback(locate(component), effect.due!);
  effect.due = undefined;
  effect.deps = effect.dueDeps;
  // Any other result, such as an async function's promise, is ignored.
  if (typeof result === "function") effect.cleanUp = result as () => unknown;
}
