// A column of a `Table` whose key no row has, so that all of its cells are empty.

import {
  TypeFlags,
  isIdentifier,
  isJsxAttribute,
  isJsxExpression,
  isObjectLiteralExpression,
} from "typescript";
import type { JsxAttribute, Node, Program, Type, TypeChecker } from "typescript";

import { definitionOf, isFromSdk, sourceOf } from "./syntax";
import type { Lint } from "./syntax";

const KEYS = /\bkey:\s*["'](\w+)["']/g;
/** `tsc` has `IndexKind` only as its numbers. */
const BY_NUMBER = 1;

export const emptyColumn: Lint = (node, checker, program) => {
  if (!isJsxAttribute(node) || sourceOf(node.name) !== "columns") return undefined;
  if (!isFromSdk(node.parent.parent.tagName, "Table", checker)) return undefined;
  const rows = node.parent.properties.filter(isJsxAttribute).find((it) => sourceOf(it.name) === "rows");
  const [columns, row] = [valueOf(node), rows && rowOf(valueOf(rows), checker)];
  if (!columns || !row) return undefined;
  const fields = checker.getPropertiesOfType(row).map((field) => field.escapedName as string);
  const isMissing = (key: string) =>
    !fields.includes(key) && (isSpelledOut(row) || !isNamedAgain(key, program));
  const written = sourceOf(definitionOf(columns, checker) ?? columns);
  const missing = [...written.matchAll(KEYS)].map(([, key]) => key).find(isMissing);
  return (
    missing && `The rows have no \`${missing}\`, so that column stays empty. They have: ${fields.join(", ")}.`
  );
};

function valueOf({ initializer }: JsxAttribute): Node | undefined {
  return initializer && isJsxExpression(initializer) ? initializer.expression : undefined;
}

/** The type of a list's rows, if it names their fields. */
function rowOf(rows: Node | undefined, checker: TypeChecker): Type | undefined {
  const row = rows && checker.getIndexTypeOfType(checker.getTypeAtLocation(rows), BY_NUMBER);
  return row && row.flags & TypeFlags.Object && checker.getIndexInfosOfType(row).length === 0
    ? row
    : undefined;
}

/** Any other row may have more than its type says. */
function isSpelledOut(row: Type): boolean {
  const literal = row.symbol?.valueDeclaration;
  return (
    !!literal &&
    isObjectLiteralExpression(literal) &&
    literal.properties.every((it) => it.name && isIdentifier(it.name))
  );
}

/** A key with a digit may be made by a loop, and a row's id by its collection. */
function isNamedAgain(key: string, program: Program): boolean {
  const sources = program.getSourceFiles().filter((file) => !file.isDeclarationFile);
  return (
    /\d|^id$/.test(key) ||
    sources.flatMap(({ text }) => text.match(RegExp(`\\b${key}\\b`, "g")) ?? []).length > 1
  );
}
