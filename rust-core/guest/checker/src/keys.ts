// Keys of the store that were meant to be the same: what is saved under one is looked for under another.

import {
  SyntaxKind,
  findAncestor,
  getSpellingSuggestion,
  isArrayBindingPattern,
  isBinaryExpression,
  isCallExpression,
  isFunctionLike,
  isIdentifier,
  isMethodDeclaration,
  isPropertyAssignment,
  isStringLiteralLike,
  isVariableDeclaration,
  skipParentheses,
} from "typescript";
import type { Node, SourceFile, StringLiteralType, TemplateExpression, TypeChecker } from "typescript";

import { asMethodCall, definitionOf, fileOf, isFromSdk, resultOf, sourceOf } from "./syntax";

/** A key, or as much of its beginning as the code tells. */
interface Key {
  text: string;
  isWhole: boolean;
}

export interface KeyUse extends Key {
  node: Node;
  reads: boolean;
  writes: boolean;
}

const UNKNOWN: Key = { text: "", isWhole: false };
/** How many constants and functions are followed, since they may refer to each other. */
const MAX_DEPTH = 6;

export function keyUse(node: Node, checker: TypeChecker): KeyUse | undefined {
  if (!isCallExpression(node)) return undefined;
  const key = () => (node.arguments[0] ? keyOf(node.arguments[0], checker, 0) : UNKNOWN);
  if (isFromSdk(node.expression, "useStored", checker)) {
    const names = isVariableDeclaration(node.parent) ? node.parent.name : node;
    return {
      ...key(),
      node,
      reads: true,
      writes: !isArrayBindingPattern(names) || names.elements.length > 1,
    };
  }
  const called = asMethodCall(node);
  if (!called || !isFromSdk(called.receiver, "store", checker) || findAncestor(node, isSelftest))
    return undefined;
  if (called.method === "list") return { text: key().text, isWhole: false, node, reads: true, writes: false };
  return { ...key(), node, reads: called.method === "get", writes: called.method === "set" };
}

/** A key that is only read may be an old one, unless the app is new. One that is only written may be a spare copy. */
export function keyMismatches(
  uses: KeyUse[],
  files: readonly SourceFile[],
  isNew: boolean,
): { node: Node; message: string }[] {
  const [read, written] = [uses.filter((use) => use.reads), uses.filter((use) => use.writes)];
  const neverRead = written.filter((use) => !read.some((other) => mayBeEqual(use, other)));
  const neverWritten = read.filter((use) => !written.some((other) => mayBeEqual(use, other)));
  // A copy for older code is written beside the real thing.
  const isOnlyAddition = ({ node }: KeyUse) =>
    sourceOf(node).includes("[...") &&
    sourceOf(findAncestor(node, isFunctionLike) ?? node).split("[...").length === 2;
  const lost = neverWritten.length === 0 ? neverRead.filter(isOnlyAddition) : [];
  const ofLost = lost.map((use) => ({
    node: use.node,
    message: `The key ${quote(use)} is added to and never read.`,
  }));
  return neverWritten
    .flatMap((use) => {
      // Code that carries data over to a new key names both.
      const isCarriedOver = (other: KeyUse) =>
        uses.some((it) => it.reads && it.text === other.text && fileOf(it.node) === fileOf(use.node));
      const alike = written.filter((other) => !/v?\d+\W*$/.test(other.text) && !isCarriedOver(other));
      const meant = neverRead[0] ?? getSpellingSuggestion(use.text, alike, (other) => other.text);
      if (!meant || use.text === "")
        return [...keptInState(use, files), ...(isNew ? unfilled(use, uses) : [])];
      const fate = meant === neverRead[0] ? "is written and never read" : "is written";
      const where = fileOf(meant.node).fileName.slice(1);
      const message = `The key ${quote(use)} is read and never written, while ${quote(meant)} ${fate}, in ${where}.`;
      return [{ node: use.node, message }];
    })
    .concat(ofLost);
}

/** One screen reads a setting from the store, and the one that changes it holds it in `useState`. */
function keptInState(use: KeyUse, files: readonly SourceFile[]): { node: Node; message: string }[] {
  const name = /^\[(\w+)\] = useStored/.exec(sourceOf(use.node.parent))?.[1];
  const file = name && files.find(({ text }) => new RegExp(`\\[${name}, \\w+\\] = useState`).test(text));
  if (!file) return [];
  const message = `The key ${quote(use)} is read and never written. ${file.fileName.slice(1)} keeps \`${name}\` in \`useState\`, which does not last.`;
  return [{ node: use.node, message }];
}

/** Code that carries old data over has no default for it, or deletes it afterwards. */
function unfilled(use: KeyUse, uses: KeyUse[]): { node: Node; message: string }[] {
  const isDeleted = uses.some((it) => it.text === use.text && !it.reads);
  const hasValue = /,\s*(?:[1-9]|["'][^"']|true)[^,]*\)$/.test(sourceOf(use.node));
  if (!use.isWhole || isDeleted || !hasValue) return [];
  return [
    {
      node: use.node,
      message: `The key ${quote(use)} is read and never written, so it always has its default.`,
    },
  ];
}

function isSelftest(node: Node): boolean {
  return (isMethodDeclaration(node) || isPropertyAssignment(node)) && sourceOf(node.name) === "selftest";
}

function mayBeEqual(one: Key, other: Key): boolean {
  const covers = (start: Key, key: Key) => !start.isWhole && key.text.startsWith(start.text);
  return one.text === other.text || covers(one, other) || covers(other, one);
}

function quote({ text, isWhole }: Key): string {
  return JSON.stringify(isWhole ? text : `${text}…`);
}

function keyOf(expression: Node, checker: TypeChecker, depth: number): Key {
  if (depth > MAX_DEPTH) return UNKNOWN;
  const node = skipParentheses(expression);
  const follow = (part: Node | undefined) => (part ? keyOf(part, checker, depth + 1) : UNKNOWN);
  if (isStringLiteralLike(node)) return whole(node.text);
  if (node.kind === SyntaxKind.TemplateExpression) {
    const { head, templateSpans } = node as TemplateExpression;
    const spans = templateSpans.flatMap((span) => [follow(span.expression), whole(span.literal.text)]);
    return spans.reduce(join, whole(head.text));
  }
  if (isBinaryExpression(node) && node.operatorToken.kind === SyntaxKind.PlusToken) {
    return join(follow(node.left), follow(node.right));
  }
  if (isCallExpression(node)) return follow(resultOf(definitionOf(node.expression, checker)));
  const { value } = checker.getTypeAtLocation(node) as StringLiteralType;
  if (typeof value === "string") return whole(value);
  return isIdentifier(node) ? follow(definitionOf(node, checker)) : UNKNOWN;
}

function whole(text: string): Key {
  return { text, isWhole: true };
}

function join(start: Key, rest: Key): Key {
  return start.isWhole ? { text: start.text + rest.text, isWhole: rest.isWhole } : start;
}
