// The compiler's errors, less those about code that runs as it is meant to.

import {
  SyntaxKind,
  TypeFlags,
  findAncestor,
  flattenDiagnosticMessageText,
  isBinaryExpression,
  isPropertyAccessExpression,
} from "typescript";
import type { Diagnostic, Node, Program, SourceFile, TypeChecker } from "typescript";

import { nodeCovering } from "./syntax";
import type { Finding } from "./syntax";

const IMPLICIT_ANY = { from: 7000, to: 7999 };

const HARMLESS = new Set([
  // `this` with no type.
  2683,
  // A name or a module that is unknown. Graft's own check has refused those that are more than a type.
  2304, 2305, 2307, 2503, 2552, 2583, 2614, 2749, 2694, 2724,
  // A cast between unrelated types, a wrong count of type arguments, and a needless `@ts-expect-error`.
  2352, 2314, 2315, 2558, 2347, 2578,
  // A value of the type `unknown`, of which nothing is known to be wrong.
  2571, 18046,
  // A field of a class that its constructor does not set.
  2564,
]);

const NO_SUCH_PROPERTY = 2339;
const NOT_A_NUMBER = new Set([2362, 2363]);
/** A longer chain of causes tells the agent no more. */
const MAX_CAUSES = 2;

export function typeErrors(program: Program, file: SourceFile): Finding[] {
  const checker = program.getTypeChecker();
  return program
    .getSemanticDiagnostics(file)
    .filter((diagnostic) => diagnostic.file === file && !isHarmless(diagnostic, file, checker))
    .map(({ start = 0, messageText }) => {
      const [first, ...causes] = flattenDiagnosticMessageText(messageText, "\n").split(/\n\s*/);
      return { file, start, message: [first, ...causes.slice(-MAX_CAUSES)].join(" ") };
    });
}

function isHarmless(diagnostic: Diagnostic, file: SourceFile, checker: TypeChecker): boolean {
  const { code, start = 0, length = 0 } = diagnostic;
  if (HARMLESS.has(code) || (IMPLICIT_ANY.from <= code && code <= IMPLICIT_ANY.to)) return true;
  const node = nodeCovering(file, start, start + length);
  const typeOf = (node: Node) => checker.typeToString(checker.getTypeAtLocation(node));
  // An object that starts as `{}` and gains its fields later.
  if (code === NO_SUCH_PROPERTY && isPropertyAccessExpression(node.parent)) {
    return ["{}", "object"].includes(typeOf(node.parent.expression));
  }
  // JavaScript subtracts dates, and counts `true` as 1.
  if (NOT_A_NUMBER.has(code)) {
    const operator = findAncestor(node.parent, isBinaryExpression)?.operatorToken.kind;
    const isFlag = (checker.getTypeAtLocation(node).flags & TypeFlags.BooleanLike) !== 0;
    return isFlag || (typeOf(node) === "Date" && operator === SyntaxKind.MinusToken);
  }
  return false;
}
