// The types of Graft's SDK: the modules "graft" and "react", JSX, and the web's globals that an app has.

declare namespace React {
  type Key = string | number;
  interface ReactElement {
    readonly type: unknown;
    readonly props: unknown;
    readonly key: string | undefined;
  }
  type ReactNode = ReactElement | string | number | bigint | boolean | null | undefined | Iterable<ReactNode>;
  type FC<Props = {}> = (props: Props) => ReactNode;
  type FunctionComponent<Props = {}> = FC<Props>;
  type ComponentType<Props = {}> = FC<Props>;
  type ComponentProps<Component> = Component extends FC<infer Props> ? Props : never;
  type PropsWithChildren<Props = unknown> = Props & { children?: ReactNode };
  type SetStateAction<State> = State | ((previous: State) => State);
  type Dispatch<Action> = (action: Action) => void;
  type Reducer<State, Action> = (state: State, action: Action) => State;
  type DependencyList = readonly unknown[];
  interface RefObject<T> {
    current: T;
  }
  type MutableRefObject<T> = RefObject<T>;
  interface Context<T> {
    (props: { value: T; children?: ReactNode }): ReactNode;
    Provider: FC<{ value: T; children?: ReactNode }>;
    Consumer: FC<{ children: (value: T) => ReactNode }>;
  }
  namespace JSX {
    type Element = ReactElement;
  }

  function useState(initial?: null): [any, Dispatch<any>];
  function useState(initial: never[]): [any[], Dispatch<SetStateAction<any[]>>];
  function useState(
    initial: Record<string, never>,
  ): [Record<string, any>, Dispatch<SetStateAction<Record<string, any>>>];
  function useState<State>(initial: State | (() => State)): [State, Dispatch<SetStateAction<State>>];
  function useState<State = undefined>(): [State | undefined, Dispatch<SetStateAction<State | undefined>>];
  function useReducer<State, Action extends [] | [any]>(
    reducer: (state: State, ...action: Action) => State,
    initial: State,
  ): [State, (...action: Action) => void];
  function useReducer<State, Action extends [] | [any], Seed>(
    reducer: (state: State, ...action: Action) => State,
    seed: Seed,
    initialise: (seed: Seed) => State,
  ): [State, (...action: Action) => void];
  /** A function that the effect returns is its clean-up. */
  function useEffect(effect: () => unknown, dependencies?: DependencyList): void;
  /** The same as `useEffect`: there is no layout to measure. */
  function useLayoutEffect(effect: () => unknown, dependencies?: DependencyList): void;
  /** What it reads from the store counts among its dependencies. */
  function useMemo<T>(compute: () => T, dependencies?: DependencyList): T;
  function useCallback<Callback extends Function>(
    callback: Callback,
    dependencies?: DependencyList,
  ): Callback;
  function useRef(initial?: null): RefObject<any>;
  function useRef(initial: never[]): RefObject<any[]>;
  function useRef<T>(initial: T): RefObject<T>;
  function useRef<T>(initial: T | null): RefObject<T | null>;
  function useRef<T = undefined>(initial?: T): RefObject<T | undefined>;
  function useId(): string;
  function useContext<T>(context: Context<T>): T;
  function createContext(defaultValue?: null): Context<any>;
  function createContext<T>(defaultValue: T): Context<T>;
  function memo<Props>(component: FC<Props>, areEqual?: (previous: Props, next: Props) => boolean): FC<Props>;
  function Fragment(props: { children?: ReactNode }): ReactNode;
  function createElement<Props>(
    type: FC<Props>,
    props?: (Props & { key?: Key }) | null,
    ...children: ReactNode[]
  ): ReactElement;
}

declare namespace JSX {
  type Element = React.ReactElement;
  type ElementType = React.FC<any>;
  interface ElementChildrenAttribute {
    children: {};
  }
  interface IntrinsicAttributes {
    key?: React.Key | null;
  }
  /** There is no HTML. */
  interface IntrinsicElements {}
}

declare module "react" {
  export = React;
}

declare module "graft/jsx-runtime" {
  export import JSX = globalThis.JSX;
  export { Fragment } from "react";
}

declare module "graft" {
  import type { Dispatch, FC, Key, ReactElement, ReactNode, SetStateAction } from "react";

  export {
    default as React,
    Fragment,
    createContext,
    createElement,
    memo,
    useCallback,
    useContext,
    useEffect,
    useId,
    useLayoutEffect,
    useMemo,
    useReducer,
    useRef,
    useState,
  } from "react";
  export type { FC, ReactNode };

  /** The app's data: JSON values by key. A write redraws its open screens. */
  export const store: {
    get(key: Key, fallback?: null): any;
    get(key: Key, fallback: number): number;
    get(key: Key, fallback: string): string;
    get(key: Key, fallback: boolean): boolean;
    get(key: Key, fallback: never[]): any[];
    get(key: Key, fallback: Record<string, never>): Record<string, any>;
    get<T>(key: Key, fallback: T): T;
    get<T>(key: Key): T | undefined;
    set(key: Key, value: unknown): void;
    delete(key: Key): void;
    /** Whole keys with their values, in key order. */
    list<T = any>(prefix?: Key, options?: { limit?: number; after?: Key; reverse?: boolean }): [string, T][];
  };

  type Stored<T> = [T, Dispatch<SetStateAction<T>>];
  /** A `useState` that lasts, under this key of the store. */
  export function useStored(key: Key, initial: null): Stored<any>;
  export function useStored(key: Key, initial: never[]): Stored<any[]>;
  export function useStored(key: Key, initial: Record<string, never>): Stored<Record<string, any>>;
  export function useStored<T>(key: Key, initial: T | (() => T)): Stored<T>;

  /** The local date, as "2026-03-29". It redraws at midnight and when the person returns. */
  export function useToday(): string;

  /** Opens a file of `screens/` above this one. */
  export function navigate(screen: string, props?: object): void;
  export function back(): void;
  export function toast(text: string | number): void;
  export function confirm(text: string): Promise<boolean>;

  export interface Tool {
    description: string;
    /** A JSON Schema, which the arguments are checked against. */
    parameters?: object;
    /** 30,000 unless given. */
    timeoutMs?: number;
    run(args: any): unknown;
    /** Runs on empty, throwaway data. */
    selftest(run: (args?: object) => Promise<any>): unknown;
  }
  /** The default export of a file of `tools/`, whose name is the tool's. */
  export function tool(definition: Tool): Tool;
  /** A failure that the app expects and words for the person. It is not a crash. */
  export class ToolError extends Error {}

  /** Needs the permission `notify`. Reminders survive a restart and a reboot. */
  export const notify: {
    /** The same id replaces. A repeat keeps the local time. */
    schedule(reminder: {
      id: string;
      title: string;
      body?: string;
      at: Date | string | number;
      repeat?: "daily" | "weekly";
    }): Promise<void>;
    cancel(id: string): Promise<void>;
  };
  /** Needs the permission `ai`. */
  export const ai: {
    /** With a JSON Schema, the answer is a value that fits it. */
    ask<T = any>(prompt: string, options: { schema: object }): Promise<T>;
    ask(prompt: string, options?: { schema?: undefined }): Promise<string>;
  };
  /** Needs the permission `location`. */
  export const location: {
    /** The accuracy is in metres. */
    current(): Promise<{ latitude: number; longitude: number; accuracy: number }>;
  };
  /** Needs no permission and no gesture. */
  export const device: {
    /** The level is from 0 to 1. A phone that is plugged in counts as charging. */
    battery(): Promise<{ level: number; charging: boolean }>;
  };
  /** Only while handling a gesture. */
  export function share(what: { text: string } | { filename: string; content: string }): Promise<void>;
  /** Only while handling a gesture. */
  export function copy(text: string): Promise<void>;
  /** Only while handling a gesture. The person sees the address first. */
  export function openUrl(url: string): Promise<void>;
  /** Only while handling a gesture. */
  export function haptic(): void;

  /** Runs on empty, throwaway data. */
  export function test(name: string, run: () => unknown): void;
  /** In a test or a selftest. An object is sent as JSON; whatever is not mocked is offline. */
  export function mockFetch(urlPrefix: string, body: unknown, options?: { status?: number }): void;
  /** In a test or a selftest: answers a capability, such as "ai.ask". An `Error` makes it fail. */
  export function mock(name: string, answer?: unknown): void;

  /** A label is matched whole. `nth` counts from 1 among equals. */
  export interface Mounted {
    tap(label: string, choice?: { nth?: number }): Promise<void>;
    set(label: string, value: OptionValue, choice?: { nth?: number }): Promise<void>;
    submit(label: string, choice?: { nth?: number }): Promise<void>;
    delete(title: string, choice?: { nth?: number }): Promise<void>;
    wait(ms: number): Promise<void>;
    /** The screen as an outline: a widget a line. */
    text(): string;
  }
  export function mount<Props>(screen: FC<Props> | ReactElement, props?: Props): Promise<Mounted>;

  export interface Matchers<Result> {
    not: Matchers<Result>;
    toBe(expected: unknown): Result;
    toEqual(expected: unknown): Result;
    toStrictEqual(expected: unknown): Result;
    toMatchObject(expected: object): Result;
    toBeTruthy(): Result;
    toBeFalsy(): Result;
    toBeNull(): Result;
    toBeUndefined(): Result;
    toBeDefined(): Result;
    toBeNaN(): Result;
    toBeGreaterThan(limit: number): Result;
    toBeGreaterThanOrEqual(limit: number): Result;
    toBeLessThan(limit: number): Result;
    toBeLessThanOrEqual(limit: number): Result;
    toBeCloseTo(expected: number, digits?: number): Result;
    toBeInstanceOf(type: Function): Result;
    toContain(item: unknown): Result;
    toContainEqual(item: unknown): Result;
    toHaveLength(length: number): Result;
    toHaveProperty(path: string | Key[], value?: unknown): Result;
    toMatch(pattern: string | RegExp): Result;
    toThrow(expected?: string | RegExp | Function | Error): Result;
  }
  export const expect: {
    (received: unknown): Matchers<void> & Record<"resolves" | "rejects", Matchers<Promise<void>>>;
    anything(): any;
    any(type: Function): any;
    stringContaining(text: string): any;
    stringMatching(pattern: string | RegExp): any;
    arrayContaining(items: readonly unknown[]): any;
    objectContaining(fields: object): any;
  };

  /** `null` and `false`, as a condition leaves them, are the same as no prop. */
  type Optional<T> = T | null | false | undefined;
  export type OptionValue = string | number | boolean | null;
  /** One of the theme's, or a CSS colour, which is kept readable in light and dark. */
  export type Color = "accent" | "muted" | "success" | "warning" | "danger" | (string & {});
  export type Alignment =
    | "start"
    | "center"
    | "end"
    | "stretch"
    | "space-between"
    | "space-around"
    | "space-evenly"
    | "flex-start"
    | "flex-end"
    | "left"
    | "right"
    | "top"
    | "bottom"
    | "baseline"
    | "justify";

  /** By index: if `value` is a number, so is what `onChange` gets. */
  export function Tabs(
    props: Omit<TabsProps<number>, "tabs" | "value"> & { tabs: readonly string[]; value: number },
  ): JSX.Element;

  // {{WIDGETS}}
}

/** Its lines go to the agent, not to the person. */
declare const console: Record<"log" | "info" | "warn" | "error" | "debug", (...values: unknown[]) => void>;

declare function setTimeout<Args extends unknown[]>(
  run: (...args: Args) => void,
  ms?: number,
  ...args: Args
): number;
declare function setTimeout(run: (nothing: void) => void, ms?: number): number;
declare function setInterval<Args extends unknown[]>(
  run: (...args: Args) => void,
  ms?: number,
  ...args: Args
): number;
declare function clearTimeout(id: number | null | undefined): void;
declare function clearInterval(id: number | null | undefined): void;
declare function queueMicrotask(run: () => void): void;
declare const performance: { now(): number; readonly timeOrigin: number };

declare function structuredClone<T>(value: T): T;
declare function atob(base64: string): string;
declare function btoa(bytes: string): string;
declare const crypto: { randomUUID(): string; getRandomValues<T extends ArrayBufferView>(array: T): T };

declare class DOMException extends Error {
  constructor(message?: string, name?: string);
}

declare class TextEncoder {
  readonly encoding: string;
  encode(text?: string): Uint8Array<ArrayBuffer>;
}

declare class TextDecoder {
  constructor(encoding?: string, options?: { fatal?: boolean; ignoreBOM?: boolean });
  readonly encoding: string;
  decode(bytes?: ArrayBuffer | ArrayBufferView): string;
}

declare class URL {
  constructor(url: string | URL, base?: string | URL);
  static canParse(url: string | URL, base?: string | URL): boolean;
  href: string;
  readonly origin: string;
  protocol: string;
  username: string;
  password: string;
  host: string;
  hostname: string;
  port: string;
  pathname: string;
  search: string;
  readonly searchParams: URLSearchParams;
  hash: string;
  toJSON(): string;
}

declare class URLSearchParams {
  constructor(query?: string | Iterable<readonly string[]> | Record<string, string | number | boolean>);
  readonly size: number;
  get(name: string): string | null;
  getAll(name: string): string[];
  has(name: string, value?: string): boolean;
  set(name: string, value: string): void;
  append(name: string, value: string): void;
  delete(name: string, value?: string): void;
  sort(): void;
  forEach(visit: (value: string, name: string) => void): void;
  keys(): IterableIterator<string>;
  values(): IterableIterator<string>;
  entries(): IterableIterator<[string, string]>;
  [Symbol.iterator](): IterableIterator<[string, string]>;
}

declare class AbortController {
  readonly signal: AbortSignal;
  abort(reason?: unknown): void;
}

declare class AbortSignal {
  private constructor();
  static timeout(ms: number): AbortSignal;
  readonly aborted: boolean;
  readonly reason: any;
  throwIfAborted(): void;
  addEventListener(type: "abort", listener: () => void, options?: { once?: boolean }): void;
  removeEventListener(type: "abort", listener: () => void): void;
}

type HeadersInit = Iterable<readonly string[]> | Record<string, string>;

declare class Headers {
  constructor(headers?: HeadersInit);
  get(name: string): string | null;
  has(name: string): boolean;
  set(name: string, value: string): void;
  append(name: string, value: string): void;
  delete(name: string): void;
  forEach(visit: (value: string, name: string) => void): void;
  entries(): IterableIterator<[string, string]>;
  [Symbol.iterator](): IterableIterator<[string, string]>;
}

interface Response {
  readonly ok: boolean;
  readonly status: number;
  readonly statusText: string;
  readonly url: string;
  readonly headers: Headers;
  json(): Promise<any>;
  text(): Promise<string>;
}

interface RequestInit {
  method?: string;
  headers?: HeadersInit;
  body?: string | URLSearchParams | null;
  signal?: AbortSignal | null;
}

/**
 * Reaches the hosts that `permissions.net` names, and rejects when offline.
 * `{{NAME}}` in a header or the query stands for a secret of `permissions.secrets`.
 */
declare function fetch(url: string | URL, options?: RequestInit): Promise<Response>;
