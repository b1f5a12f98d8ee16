// A column of a `Table` whose key no row has, so that all of its cells are empty.

import {
  TypeFlags,
  isIdentifier,
  isJsxAttribute,
  isJsxExpression,
  isObjectLiteralExpression,
} from "typescript";
import type { JsxAttribute, Node, TypeChecker } from "typescript";

import { definitionOf, isFromSdk, sourceOf } from "./syntax";
import type { Lint } from "./syntax";

const KEYS = /\bkey:\s*["'](\w+)["']/g;
/** `tsc` has `IndexKind` only as its numbers. */
const BY_NUMBER = 1;

export const emptyColumn: Lint = (node, checker) => {
  if (!isJsxAttribute(node) || sourceOf(node.name) !== "columns") return undefined;
  if (!isFromSdk(node.parent.parent.tagName, "Table", checker)) return undefined;
  const rows = node.parent.properties.filter(isJsxAttribute).find((it) => sourceOf(it.name) === "rows");
  const [columns, fields] = [valueOf(node), rows && fieldsOf(valueOf(rows), checker)];
  if (!columns || !fields) return undefined;
  const written = sourceOf(definitionOf(columns, checker) ?? columns);
  const missing = [...written.matchAll(KEYS)].map(([, key]) => key).find((key) => !fields.includes(key));
  return (
    missing && `The rows have no \`${missing}\`, so that column stays empty. They have: ${fields.join(", ")}.`
  );
};

function valueOf({ initializer }: JsxAttribute): Node | undefined {
  return initializer && isJsxExpression(initializer) ? initializer.expression : undefined;
}

/** None unless the type of a list's rows tells all that they have. */
function fieldsOf(rows: Node | undefined, checker: TypeChecker): string[] | undefined {
  const row = rows && checker.getIndexTypeOfType(checker.getTypeAtLocation(rows), BY_NUMBER);
  if (!row || !(row.flags & TypeFlags.Object) || checker.getIndexInfosOfType(row).length > 0)
    return undefined;
  // What is spread into a row may have more than its type says.
  const literal = row.symbol?.valueDeclaration;
  if (
    !literal ||
    !isObjectLiteralExpression(literal) ||
    !literal.properties.every((it) => it.name && isIdentifier(it.name))
  )
    return undefined;
  return checker.getPropertiesOfType(row).map((field) => field.escapedName as string);
}
