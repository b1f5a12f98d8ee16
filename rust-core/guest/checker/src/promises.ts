// A missing `await`. A promise is always true, so without one, Cancel counts as OK.

import {
  SyntaxKind,
  isAwaitExpression,
  isBinaryExpression,
  isCallExpression,
  isConditionalExpression,
  isExpressionStatement,
  isIdentifier,
  isIfStatement,
  isParenthesizedExpression,
  isPrefixUnaryExpression,
} from "typescript";
import type { Node, TypeChecker } from "typescript";

import { definitionOf, isFromSdk } from "./syntax";
import type { Lint } from "./syntax";

export const unawaitedPromise: Lint = (node, checker) => {
  if (!isCallExpression(node) && !isIdentifier(node)) return undefined;
  const isPromise = (it?: Node) => it && checker.getTypeAtLocation(it).symbol?.escapedName === "Promise";
  // A constant's declared type may hide what it holds.
  if (isCondition(node) && (isPromise(node) || (isIdentifier(node) && isPromise(callIn(node, checker))))) {
    return "This is a promise, which always counts as true. Put `await` before the call that gives it.";
  }
  const statement = isAwaitExpression(node.parent) ? node.parent.parent : node.parent;
  if (
    isCallExpression(node) &&
    isExpressionStatement(statement) &&
    isFromSdk(node.expression, "confirm", checker)
  ) {
    return "The answer to `confirm` is not used, so Cancel does the same as OK. Write `if (await confirm(…))`.";
  }
  return undefined;
};

function callIn(constant: Node, checker: TypeChecker): Node | undefined {
  const value = definitionOf(constant, checker);
  return value && isCallExpression(value) ? value : undefined;
}

function isCondition(node: Node): boolean {
  const { parent } = node;
  if (isParenthesizedExpression(parent)) return isCondition(parent);
  if (isIfStatement(parent)) return parent.expression === node;
  if (isConditionalExpression(parent)) return parent.condition === node;
  if (isPrefixUnaryExpression(parent)) return parent.operator === SyntaxKind.ExclamationToken;
  if (!isBinaryExpression(parent)) return false;
  const { kind } = parent.operatorToken;
  const isLogical = kind === SyntaxKind.AmpersandAmpersandToken || kind === SyntaxKind.BarBarToken;
  return isLogical && (parent.left === node || isCondition(parent));
}
