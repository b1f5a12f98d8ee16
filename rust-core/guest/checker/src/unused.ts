// Code that was meant to do something, and only gives a value that nobody takes.

import {
  SyntaxKind,
  isArrowFunction,
  isBinaryExpression,
  isExpressionStatement,
  isIdentifier,
  isJsxAttribute,
  isJsxExpression,
  isPropertyAccessExpression,
} from "typescript";
import type { Node } from "typescript";

import { asMethodCall, fileOf, sourceOf, symbolOf } from "./syntax";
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
  const called = asMethodCall(node);
  if (!called || !COPYING.has(called.method)) return undefined;
  const declaration = symbolOf(called.call.expression, checker)?.declarations?.[0];
  return declaration && fileOf(declaration).isDeclarationFile
    ? `\`${called.method}\` gives a copy and changes nothing, and the copy is not used.`
    : undefined;
};

/** Whether it is a statement, or all that a handler such as `onPress={() => …}` does. */
function isDiscarded(node: Node): boolean {
  const { parent } = node;
  if (isExpressionStatement(parent)) return true;
  if (!isArrowFunction(parent) || parent.body !== node || !isJsxExpression(parent.parent)) return false;
  const attribute = parent.parent.parent;
  return isJsxAttribute(attribute) && /^on[A-Z]/.test(sourceOf(attribute.name));
}
