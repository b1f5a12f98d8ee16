// A chosen tab or option that is compared with a text which is none of the choices.

import {
  SyntaxKind,
  findAncestor,
  forEachChild,
  isArrayLiteralExpression,
  isBinaryExpression,
  isFunctionLike,
  isIdentifier,
  isJsxAttribute,
  isJsxExpression,
  isJsxSelfClosingElement,
  isStringLiteralLike,
} from "typescript";
import type { Expression, JsxSelfClosingElement, Node } from "typescript";

import { definitionOf, isFromSdk, sourceOf, symbolOf } from "./syntax";
import type { Lint } from "./syntax";

const EQUALITY = [SyntaxKind.EqualsEqualsEqualsToken, SyntaxKind.ExclamationEqualsEqualsToken];

export const impossibleChoice: Lint = (node, checker) => {
  if (
    !isJsxSelfClosingElement(node) ||
    !["Tabs", "Select"].some((name) => isFromSdk(node.tagName, name, checker))
  ) {
    return undefined;
  }
  const [value, written] = [propOf(node, "value"), propOf(node, "tabs") ?? propOf(node, "options")];
  const list = written && isIdentifier(written) ? definitionOf(written, checker) : written;
  if (!value || !isIdentifier(value) || !list || !isArrayLiteralExpression(list)) return undefined;
  if (!list.elements.every(isStringLiteralLike)) return undefined;

  const chosen = symbolOf(value, checker);
  const component = findAncestor(node, isFunctionLike) ?? node;
  // The state may also hold a text of the code's own, such as one for "nothing chosen".
  const isPossible = (text: string) =>
    list.elements.some((choice) => sourceOf(choice).slice(1, -1) === text) ||
    sourceOf(component).includes(`("${text}")`);
  const stray = (node: Node): string | undefined => {
    if (!isBinaryExpression(node) || !EQUALITY.includes(node.operatorToken.kind))
      return forEachChild(node, stray);
    const { left, right } = node;
    const isStray = isStringLiteralLike(right) && right.text !== "" && !isPossible(right.text);
    return isStray && isIdentifier(left) && symbolOf(left, checker) === chosen ? right.text : undefined;
  };
  const text = stray(component);
  return text && `\`${sourceOf(value)}\` is compared with "${text}", which is none of these choices.`;
};

function propOf(element: JsxSelfClosingElement, name: string): Expression | undefined {
  const value = element.attributes.properties
    .filter(isJsxAttribute)
    .find((it) => sourceOf(it.name) === name)?.initializer;
  return value && isJsxExpression(value) ? value.expression : undefined;
}
