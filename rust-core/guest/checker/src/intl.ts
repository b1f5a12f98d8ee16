// A member of `Intl` that TypeScript declares and Graft lacks.

import {
  findAncestor,
  isCallExpression,
  isNewExpression,
  isPropertyAccessExpression,
  isSourceFile,
} from "typescript";

import { sourceOf } from "./syntax";
import type { Lint } from "./syntax";

const MISSING =
  /^(?:Intl\.(?:DisplayNames|DurationFormat|supportedValuesOf)|.*\.(?:formatRangeToParts|selectRange))$/s;

export const missingIntl: Lint = (node) => {
  if (!isCallExpression(node) && !isNewExpression(node)) return undefined;
  const callee = node.expression;
  if (!isPropertyAccessExpression(callee) || !MISSING.test(sourceOf(callee))) return undefined;
  const name = sourceOf(callee.name);
  const text = findAncestor(node, isSourceFile)!.text;
  // Code that names it without calling it asks first whether it is there.
  if (new RegExp(`\\b${name}\\b(?!\\s*\\()`).test(text)) return undefined;
  return `Graft's \`Intl\` has no \`${name}\`. Write the words out, or look for it first with \`typeof\`.`;
};
