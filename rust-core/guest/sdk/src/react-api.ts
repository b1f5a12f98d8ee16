// The part of the SDK that goes by React's names.

export { Children, cloneElement, forwardRef, useImperativeHandle } from "./children";
export { startTransition, useDeferredValue, useSyncExternalStore, useTransition } from "./concurrency";
export { createContext, useContext } from "./context";
export { useEffect, useLayoutEffect } from "./effects";
export { Fragment, createElement, isElement as isValidElement, memo } from "./element";
export { useCallback, useId, useReducer, useRef, useState } from "./hooks";
export { useMemo } from "./memoize";
