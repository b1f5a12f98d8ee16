// The compiler's errors, less those about code that runs as it is meant to.

import {
  findAncestor,
  flattenDiagnosticMessageText,
  isCallExpression,
  isJsxOpeningLikeElement,
  isPropertyAccessExpression,
  isTypeNode,
} from "typescript";
import type { Node, Program, SourceFile, TypeChecker } from "typescript";

import { asPattern, descendants, fileOf, nodeCovering, sourceOf } from "./syntax";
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

const NO_SUCH_PROPERTY = [2339, 2551];
const NOT_A_NUMBER = [2362, 2363];
const WRONG_ARGUMENT = 2345;
const TOO_FEW_ARGUMENTS = 2554;
const POSSIBLY_ABSENT = [2531, 2532, 18047, 18048];

/** A field that starts as `[]` or `null` is taken to stay so. */
const BEGAN_EMPTY = /(?:to|on|of) type '(?:never(?:\[\])?|null|undefined)'\.?$/;
/** The props of a component with no types all count as required. */
const UNTYPED_PROPS =
  /(?:but required in|following properties from) type '\{(?: \w+\??: any;| \w+\?: [^;]+;)+ \}'/;
const CHOICES = ["Select", "Tabs", "Chips"];
const CONVERTERS = ["isNaN", "isFinite", "parseInt", "parseFloat"];

/** A longer chain of causes tells the agent no more. */
const MAX_CAUSES = 2;

export function typeErrors(program: Program, file: SourceFile): Finding[] {
  const checker = program.getTypeChecker();
  return program.getSemanticDiagnostics(file).flatMap((diagnostic) => {
    const { code, start = 0, length = 0, messageText } = diagnostic;
    if (HARMLESS.has(code) || (IMPLICIT_ANY.from <= code && code <= IMPLICIT_ANY.to)) return [];
    const [first, ...causes] = flattenDiagnosticMessageText(messageText, "\n").split(/\n\s*/);
    const message = [first, ...causes.slice(-MAX_CAUSES)].join(" ");
    const node = nodeCovering(file, start, start + length);
    return diagnostic.file !== file || isStyle(code, message, node, checker)
      ? []
      : [{ file, start, message }];
  });
}

/** Whether the error comes of code that leaves its types unsaid, as JavaScript does. */
function isStyle(code: number, message: string, node: Node, checker: TypeChecker): boolean {
  const typeOf = (node: Node) =>
    checker.typeToString(checker.getBaseTypeOfLiteralType(checker.getTypeAtLocation(node)));
  const call = findAncestor(node, isCallExpression);
  if (BEGAN_EMPTY.test(message) || /ype 'unknown' is/.test(message) || UNTYPED_PROPS.test(message))
    return true;
  if (isChoiceAsText(message, node)) return true;
  if (POSSIBLY_ABSENT.includes(code)) return ["null", "undefined"].includes(typeOf(node));
  // JavaScript computes with dates, flags and digits. Exercising sees any NaN that comes of it.
  if (NOT_A_NUMBER.includes(code)) return ["Date", "boolean", "string"].includes(typeOf(node));
  if (code === WRONG_ARGUMENT && call && CONVERTERS.includes(sourceOf(call.expression))) return true;
  if (code === TOO_FEW_ARGUMENTS && call) {
    const missing = checker.getResolvedSignature(call)?.declaration?.parameters[call.arguments.length];
    return missing !== undefined && !("type" in missing && missing.type);
  }
  // An object that gains a field after it was made.
  if (NO_SUCH_PROPERTY.includes(code) && isPropertyAccessExpression(node.parent)) {
    const type = typeOf(node.parent.expression);
    const isSet = new RegExp(`\\.${asPattern(sourceOf(node))}\\s*(?:\\?\\?|\\|\\|)?=[^=]`).test(
      fileOf(node).text,
    );
    return type === "{}" || type === "object" || (type.startsWith("{") && isSet);
  }
  // A state that holds one kind of value, and later another.
  return message.includes("SetStateAction") && !descendants(fileOf(node)).some(isTypeNode);
}

/** A control gives back one of its own options, which the compiler knows only as a string. */
function isChoiceAsText(message: string, node: Node): boolean {
  const element = findAncestor(node, isJsxOpeningLikeElement);
  const isChoice = element !== undefined && CHOICES.includes(sourceOf(element.tagName));
  return (
    isChoice && /ype 'string' is not assignable to (?:parameter of )?type '(?!number|boolean)/.test(message)
  );
}
