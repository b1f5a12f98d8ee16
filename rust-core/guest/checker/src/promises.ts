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
import type { Node } from "typescript";

import { isFromSdk } from "./syntax";
import type { Lint } from "./syntax";

export const unawaitedPromise: Lint = (node, checker) => {
  if (!isCallExpression(node) && !isIdentifier(node)) return undefined;
  if (isCondition(node) && checker.getTypeAtLocation(node).symbol?.escapedName === "Promise") {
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
