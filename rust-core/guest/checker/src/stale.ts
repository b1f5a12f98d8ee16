// A state that has just grown, and is stored as it was: the result of a round lacks its last answer.

import { findAncestor, isCallExpression, isFunctionLike, isIdentifier, isIfStatement } from "typescript";
import type { Node, TypeChecker } from "typescript";

import { stateSetBy } from "./state";
import { asMethodCall, asPattern, definitionOf, referencesTo, sourceOf } from "./syntax";
import type { Lint } from "./syntax";

const WRITING = ["add", "update", "set"];

export const staleWhenStored: Lint = (node, checker, program) => {
  if (!isCallExpression(node) || node.arguments.length !== 1) return undefined;
  const state = stateSetBy(node.expression, checker);
  const handler = findAncestor(node, isFunctionLike);
  if (!state || !handler) return undefined;
  const [argument] = node.arguments;
  const name = sourceOf(state.value);
  const next = sourceOf((isIdentifier(argument) && definitionOf(argument, checker)) || argument);
  const old = asPattern(/^\(?(\w+)\)? =>/.exec(next)?.[1] ?? name);
  const branch = findAncestor(node, (it) => it === handler || isIfStatement(it))!;
  const condition = isIfStatement(branch) ? sourceOf(branch.expression) : undefined;
  // A number that rises at every turn is a position, whose old value is often meant.
  const isScore =
    new RegExp(`\\b${old} \\+ `).test(next) && (condition !== undefined || next.includes(" ? "));
  if (!isScore && !new RegExp(`\\[\\s*\\.\\.\\.${old},`).test(next)) return undefined;
  if (condition !== undefined && /\breturn\b/.test(sourceOf(branch))) return undefined;

  const word = asPattern(name);
  const makesUpForIt = new RegExp(`\\.\\.\\.${word}\\b|\\b${word}(?:\\.length)? \\+|\\b${word}\\.concat`);
  const isStale = (use: Node) => {
    const write = findAncestor(use, (it) => it === handler || isWrite(it, checker));
    const guard = findAncestor(use, (it) => it === handler || isIfStatement(it))!;
    const isOtherCase = condition && isIfStatement(guard) && sourceOf(guard.expression).includes(condition);
    const isPosition = sourceOf(use.parent) === `${name}.length`;
    return write !== handler && !isOtherCase && !isPosition && !makesUpForIt.test(sourceOf(write!));
  };
  const after = condition === undefined ? node.end : branch.end;
  const later = referencesTo(state.value, checker, program).filter(
    (use) => use.pos >= after && findAncestor(use, isFunctionLike) === handler,
  );
  return later.some(isStale)
    ? `\`${name}\` stays as it was until the next render, so what is stored below lacks this. Store the new value.`
    : undefined;
};

function isWrite(node: Node, checker: TypeChecker): boolean {
  if (!isCallExpression(node)) return false;
  return (
    WRITING.includes(asMethodCall(node)?.method ?? "") || !!stateSetBy(node.expression, checker)?.isStored
  );
}
