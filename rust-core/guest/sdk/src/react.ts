// The module "react": the part of the SDK that goes by React's names.

import { createContext, useContext } from "./context";
import { useEffect } from "./effects";
import { Fragment, createElement, memo } from "./element";
import { useCallback, useId, useReducer, useRef, useState } from "./hooks";
import { useMemo } from "./memoize";

// There is no layout to measure, and every effect runs before the step ends.
const useLayoutEffect = useEffect;

export {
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
};

export default {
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
};
