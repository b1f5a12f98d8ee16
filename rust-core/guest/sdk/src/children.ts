// React's helpers for components that pass on or rearrange what they are given.

import { useLayoutEffect } from "./effects";
import { isElement, jsxDEV } from "./element";
import type { ComponentType, Element, Props } from "./element";
import type { Deps } from "./hooks";

type Ref<T> = { current: T | null } | ((value: T | null) => void) | null | undefined;
type Visit<T> = (child: unknown, index: number) => T;

/** Each child with a key that tells its place. What renders nothing is `null`. */
function flatten(children: unknown, path = ""): [child: unknown, key: string][] {
  if (typeof children !== "object" || children === null || !(Symbol.iterator in children)) {
    const key = path || (isElement(children) && children.key !== undefined ? `.$${children.key}` : ".0");
    return [[children === undefined || typeof children === "boolean" ? null : children, key]];
  }
  return [...(children as Iterable<unknown>)].flatMap((child, index) => {
    const own = isElement(child) && child.key !== undefined ? `$${child.key}` : index;
    return flatten(child, `${path}${path ? ":" : "."}${own}`);
  });
}

function map<T>(children: unknown, visit: Visit<T>): unknown {
  if (children == null) return children;
  return flatten(children).flatMap(([child, key], index) => {
    const mapped = visit(child, index);
    const results = flatten(mapped).filter(([result]) => result !== null);
    return results.map(([result, inner]) =>
      isElement(result) ? { ...result, key: Array.isArray(mapped) ? `${key}/${inner}` : key } : result,
    );
  });
}

export const Children = {
  map,
  forEach: (children: unknown, visit: Visit<void>): void =>
    void map(children, (...args) => void visit(...args)),
  count: (children: unknown): number => (children == null ? 0 : flatten(children).length),
  toArray: (children: unknown): unknown => map(children, (child) => child) ?? [],
  only(children: unknown): Element {
    if (isElement(children)) return children;
    throw new TypeError("Children.only() takes a single element");
  },
};

export function cloneElement(element: Element, config?: Props | null, ...children: unknown[]): Element {
  if (!isElement(element)) throw new TypeError("cloneElement() takes an element");
  const props = { ...element.props, ...config };
  if (children.length > 0) props.children = children.length === 1 ? children[0] : children;
  return jsxDEV(element.type, props, element.key, element.at);
}

export function forwardRef(render: (props: Props, ref: unknown) => unknown): ComponentType {
  if (typeof render !== "function") throw new TypeError("forwardRef() takes a function");
  const component: ComponentType = ({ ref = null, ...props }) => render(props, ref);
  return Object.defineProperty(component, "name", { value: render.name });
}

export function useImperativeHandle<T>(ref: Ref<T>, create: () => T, deps?: Deps): void {
  const set = (value: T | null) => (typeof ref === "function" ? ref(value) : ref && (ref.current = value));
  useLayoutEffect(
    () => {
      set(create());
      return () => set(null);
    },
    deps && [...deps, ref],
  );
}
