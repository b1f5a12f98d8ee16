// Elements: the descriptions of widgets and components that JSX evaluates to.

export type Props = Record<string, unknown>;

export interface ComponentType<P = Props> {
  (props: P): unknown;
  /** Set by `memo`. */
  arePropsEqual?: (previous: P, next: P) => boolean;
}

/** A symbol, so that no JSON from the store or the network can pass for an element. */
export const ELEMENT = Symbol("element");

export interface Element {
  brand: typeof ELEMENT;
  type: unknown;
  props: Props;
  key: string | undefined;
  /** "path:line", or "" when unknown. */
  at: string;
}

export function isElement(value: unknown): value is Element {
  return (value as Element | undefined)?.brand === ELEMENT;
}

export function jsxDEV(type: unknown, props: Props, key?: unknown, at = ""): Element {
  // A key that was spread into the props is still a key.
  if (props.key !== undefined) ({ key, ...props } = props);
  return { brand: ELEMENT, type, props, key: key == null ? undefined : "" + key, at };
}

export function createElement(type: unknown, config?: Props | null, ...children: unknown[]): Element {
  const { key, __self, __source, ...props } = config ?? {};
  if (children.length > 0) props.children = children.length === 1 ? children[0] : children;
  const source = __source as { fileName: string; lineNumber: number } | undefined;
  return jsxDEV(type, props, key, source ? `${source.fileName}:${source.lineNumber}` : "");
}

export function Fragment(props: Props): unknown {
  return props.children;
}

/** One row of a lazy list, which is drawn as exactly one node. */
export function ListRow(props: Props): unknown {
  return props.children;
}

export function memo<P extends object>(
  component: ComponentType<P>,
  arePropsEqual?: ((previous: P, next: P) => boolean) | null,
): ComponentType<P> {
  if (typeof component !== "function") throw new TypeError("memo() takes a component");
  const memoized: ComponentType<P> = (props) => component(props);
  memoized.arePropsEqual = arePropsEqual ?? (haveSameProps as (previous: P, next: P) => boolean);
  return Object.defineProperties(memoized, {
    name: { value: component.name },
    length: { value: component.length },
  });
}

function haveSameProps(previous: Props, next: Props): boolean {
  for (const name in next) if (!Object.is(previous[name], next[name]) || !(name in previous)) return false;
  for (const name in previous) if (!(name in next)) return false;
  return true;
}
