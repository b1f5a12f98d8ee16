// The module "graft": everything that an app may import.

export { ai, copy, haptic, location, notify, openUrl, share } from "./capabilities";
export { ToolError } from "./errors";
export { expect } from "./expect";
export { mockFetch } from "./fetch";
export { mount } from "./mount";
export { back, confirm, navigate, toast } from "./navigation";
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
} from "./react";
export { store, useStored } from "./store";
export { test } from "./test";
export { useToday } from "./today";
export { tool } from "./tool";
export * from "./widgets";
