// Context: a value that a component provides to everything below it.

import type { ComponentType, Props } from "./element";
import { renderingComponent, subscribe } from "./hooks";
import { notify } from "./tree";
import type { Instance, Readers } from "./tree";

export interface Context<T> extends ComponentType {
  Provider: ComponentType;
  Consumer: ComponentType;
  defaultValue: T;
}

interface Provision {
  value: unknown;
  readers: Readers;
}

const provisions = new WeakMap<Instance, Provision>();

export function createContext<T>(defaultValue: T): Context<T> {
  function Provider({ value, children }: Props): unknown {
    provide(value);
    return children;
  }
  function Consumer({ children }: Props): unknown {
    if (typeof children !== "function") throw new TypeError("The child of a Consumer must be a function");
    return children(useContext(context));
  }
  const context: Context<T> = Object.assign(Provider, { Provider, Consumer, defaultValue });
  return context;
}

function provide(value: unknown): void {
  const provider = renderingComponent("Provider");
  const provision = provisions.get(provider);
  if (!provision) {
    provisions.set(provider, { value, readers: new Set() });
  } else if (!Object.is(provision.value, value)) {
    provision.value = value;
    notify(provision.readers, provider);
  }
}

export function useContext<T>(context: Context<T>): T {
  if (typeof context?.Provider !== "function") {
    throw new TypeError("useContext() takes the result of createContext()");
  }
  for (let above = renderingComponent("useContext").parent; above; above = above.parent) {
    if (above.kind !== "component" || above.type !== context) continue;
    const { value, readers } = provisions.get(above)!;
    subscribe(readers);
    return value as T;
  }
  return context.defaultValue;
}
