// Code that was meant to do something, and only gives a value that nobody takes.

import {
  SyntaxKind,
  isArrayLiteralExpression,
  isArrowFunction,
  isBinaryExpression,
  isCallExpression,
  isExpressionStatement,
  isIdentifier,
  isJsxAttribute,
  isJsxExpression,
  isObjectLiteralExpression,
  isPropertyAccessExpression,
  skipParentheses,
} from "typescript";
import type { Node, TypeChecker } from "typescript";

import { asMethodCall, definitionOf, descendants, fileOf, resultOf, sourceOf, symbolOf } from "./syntax";
import type { Lint } from "./syntax";

/** Methods of lists and text that leave them as they are. `map` is missing, since some loop with it. */
const COPYING = new Set(
  "concat filter replace replaceAll slice toLowerCase toReversed toSorted toSpliced toUpperCase trim with".split(
    " ",
  ),
);

export const unusedResult: Lint = (node, checker) => {
  if (!node.parent || !isDiscarded(node)) return undefined;
  if (isIdentifier(node) || isPropertyAccessExpression(node)) {
    const isFunction = checker.getSignaturesOfType(checker.getTypeAtLocation(node), 0).length > 0;
    return isFunction ? `\`${sourceOf(node)}\` is named and never called. Add its parentheses.` : undefined;
  }
  if (isBinaryExpression(node) && node.operatorToken.kind === SyntaxKind.EqualsEqualsEqualsToken) {
    return "This compares, and changes nothing. `=` assigns.";
  }
  const copier = copyingMethod(node, checker) ?? copyingFunction(node, checker);
  return copier && `\`${copier}\` gives a copy and changes nothing, and the copy is not used.`;
};

/** One of the app's own that makes a list or an object, with no call that could change anything. */
function copyingFunction(node: Node, checker: TypeChecker): string | undefined {
  if (!isCallExpression(node) || !isIdentifier(node.expression)) return undefined;
  const result = resultOf(definitionOf(node.expression, checker));
  const made = result && skipParentheses(result);
  const isCopy =
    made &&
    (isArrayLiteralExpression(made) || isObjectLiteralExpression(made) || isCallExpression(made)) &&
    descendants(made).every((it) => !isCallExpression(it) || copyingMethod(it, checker));
  return isCopy ? sourceOf(node.expression) : undefined;
}

function copyingMethod(node: Node, checker: TypeChecker): string | undefined {
  const called = asMethodCall(node);
  if (!called || !COPYING.has(called.method)) return undefined;
  const declaration = symbolOf(called.call.expression, checker)?.declarations?.[0];
  return declaration && fileOf(declaration).isDeclarationFile ? called.method : undefined;
}

/** Whether it is a statement, or all that a handler such as `onPress={() => …}` does. */
function isDiscarded(node: Node): boolean {
  const { parent } = node;
  if (isExpressionStatement(parent)) return true;
  if (!isArrowFunction(parent) || parent.body !== node || !isJsxExpression(parent.parent)) return false;
  const attribute = parent.parent.parent;
  return isJsxAttribute(attribute) && /^on[A-Z]/.test(sourceOf(attribute.name));
}
