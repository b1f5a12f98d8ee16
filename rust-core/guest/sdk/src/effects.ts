// `useEffect`, and the running of effects and their clean-ups after a draw.

import { runCallback } from "./errors";
import { addHook, haveSameDeps, nextHook, renderingComponent } from "./hooks";
import type { Deps } from "./hooks";
import { locate } from "./tree";
import type { Component, Effect } from "./tree";

const rendered: Component[] = [];
const unmounted: Component[] = [];

export function useEffect(run: () => unknown, deps?: Deps): void {
  if (typeof run !== "function") throw new TypeError("useEffect() takes a function");
  const effect = nextHook<Effect>("useEffect") ?? addEffect();
  effect.due = haveSameDeps(effect.deps, deps) ? undefined : run;
  effect.dueDeps = deps;
}

function addEffect(): Effect {
  const effect = {
    name: "useEffect",
    due: undefined,
    dueDeps: undefined,
    deps: undefined,
    cleanUp: undefined,
  };
  (renderingComponent("useEffect").effects ??= []).push(effect);
  return addHook(effect);
}

export function queueEffects(component: Component): void {
  (component.mounted ? rendered : unmounted).push(component);
}

/** Every clean-up comes before any effect. */
export function runEffects(): void {
  const components = rendered.splice(0);
  for (const component of unmounted.splice(0)) {
    for (const effect of component.effects!) cleanUp(component, effect);
  }
  for (const component of components) {
    for (const effect of component.effects!) if (effect.due) cleanUp(component, effect);
  }
  for (const component of components) {
    for (const effect of component.effects!) if (effect.due) start(component, effect);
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
