// What the lints share: their shape, and ways to read the syntax tree.

import {
  NodeFlags,
  SymbolFlags,
  findAncestor,
  forEachChild,
  isArrowFunction,
  isBlock,
  isCallExpression,
  isFunctionDeclaration,
  isFunctionLike,
  isIdentifier,
  isJsxAttribute,
  isPropertyAccessExpression,
  isReturnStatement,
  isShorthandPropertyAssignment,
  isSourceFile,
  isVariableDeclaration,
} from "typescript";
import type {
  CallExpression,
  Expression,
  JsxAttribute,
  Node,
  Program,
  SourceFile,
  Symbol,
  TypeChecker,
} from "typescript";

import { DECLARATIONS } from "./program";

export interface Finding {
  file: SourceFile;
  start: number;
  message: string;
}

/** Says what is wrong with a node, if anything. It is called for every node, so it looks at the syntax first. */
export type Lint = (node: Node, checker: TypeChecker, program: Program) => string | undefined;

export function fileOf(node: Node): SourceFile {
  return findAncestor(node, isSourceFile)!;
}

export function sourceOf(node: Node): string {
  return fileOf(node).text.slice(node.pos, node.end).trim();
}

/** A name, as a part of a regular expression. */
export function asPattern(name: string): string {
  return name.replaceAll("$", "\\$");
}

/** Whether the node is the attribute `value={name}`. */
export function showsValue(node: Node, name: Node): node is JsxAttribute {
  return isJsxAttribute(node) && sourceOf(node) === `value={${sourceOf(name)}}`;
}

/** The smallest node that covers a stretch of text. */
export function nodeCovering(node: Node, start: number, end: number): Node {
  const child = forEachChild(node, (child) => (child.pos <= start && end <= child.end ? child : undefined));
  return child ? nodeCovering(child, start, end) : node;
}

/** The node, and then all that is in it. */
export function descendants(node: Node, found: Node[] = []): Node[] {
  found.push(node);
  forEachChild(node, (child) => void descendants(child, found));
  return found;
}

/** What a name stands for, through any imports. */
export function symbolOf(node: Node, checker: TypeChecker): Symbol | undefined {
  const symbol = checker.getSymbolAtLocation(node);
  return symbol && symbol.flags & SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
}

/** Whether the node is the SDK's export of that name. */
export function isFromSdk(node: Node, name: string, checker: TypeChecker): boolean {
  const written = isPropertyAccessExpression(node) ? node.name : node;
  if (!isIdentifier(written) || written.escapedText !== name) return false;
  const declaration = symbolOf(written, checker)?.declarations?.[0];
  return declaration !== undefined && fileOf(declaration).fileName === DECLARATIONS;
}

/** The parts of `receiver.method(…)`. */
export function asMethodCall(
  node: Node,
): { call: CallExpression; receiver: Expression; method: string } | undefined {
  if (!isCallExpression(node) || !isPropertyAccessExpression(node.expression)) return undefined;
  const { expression, name } = node.expression;
  return { call: node, receiver: expression, method: name.escapedText as string };
}

/** The function, or the constant's value, that a name stands for. */
export function definitionOf(name: Node, checker: TypeChecker): Node | undefined {
  const declaration = symbolOf(name, checker)?.valueDeclaration;
  if (!declaration || !isVariableDeclaration(declaration)) return declaration;
  return declaration.parent.flags & NodeFlags.Const ? declaration.initializer : undefined;
}

/** What a function of one expression gives. */
export function resultOf(node: Node | undefined): Node | undefined {
  const body = node && (isArrowFunction(node) || isFunctionDeclaration(node)) ? node.body : undefined;
  if (!body || !isBlock(body)) return body;
  const [first] = body.statements;
  return first && isReturnStatement(first) ? first.expression : undefined;
}

/** The other places in the app where that name stands for the same thing. Searching the text is quicker than the tree. */
export function referencesTo(name: Node, checker: TypeChecker, program: Program): Node[] {
  const [text, symbol] = [sourceOf(name), symbolOf(name, checker)];
  const word = new RegExp(`(?<![\\w$])${asPattern(text)}(?![\\w$])`, "g");
  const isSame = (node: Node) =>
    isShorthandPropertyAssignment(node.parent)
      ? checker.getShorthandAssignmentValueSymbol(node.parent) === symbol
      : symbolOf(node, checker) === symbol;
  const isLocal = findAncestor(name.parent.parent, isFunctionLike) !== undefined;
  const files = isLocal ? [fileOf(name)] : program.getSourceFiles().filter((file) => !file.isDeclarationFile);
  return files
    .flatMap((file) =>
      [...file.text.matchAll(word)].map(({ index }) => nodeCovering(file, index, index + text.length)),
    )
    .filter((node) => node !== name && isIdentifier(node) && isSame(node));
}
