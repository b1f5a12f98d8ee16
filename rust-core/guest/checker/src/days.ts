// A day that is cut from `toISOString()`. It is UTC's, and so wrong for some hours of each day in most places.

import { findAncestor, isFunctionLike, isSourceFile } from "typescript";

import { asMethodCall, sourceOf } from "./syntax";
import type { Lint } from "./syntax";

/** What follows the call, where it cuts out the month or the day. */
const CUT = /^\s*\.\s*(?:(?:slice|substring|substr)\(\s*0\s*,\s*(?:7|10)\s*\)|split\(\s*["'`]T["'`])/;
/** Signs that the code counts in UTC on purpose, or from noon, which is the same day there. */
const DELIBERATE = /UTC|getTimezoneOffset|T12:|:00(?:\.000)?Z|Date\.parse/;

export const dayInUtc: Lint = (node) => {
  if (asMethodCall(node)?.method !== "toISOString") return undefined;
  const around = findAncestor(node, (it) => isFunctionLike(it) || isSourceFile(it.parent))!;
  const rest = findAncestor(node, isSourceFile)!.text.slice(node.end, node.end + 80);
  // In a whole component, a sign could belong to any other date.
  const scope = sourceOf(around).length < 400 ? around : node;
  if (!CUT.test(rest) || DELIBERATE.test(sourceOf(scope))) return undefined;
  return (
    "`toISOString()` gives the day in UTC, which is not the person's in the evening or the early morning. " +
    "Use `useToday()`, or `getFullYear()`, `getMonth()` and `getDate()`."
  );
};
