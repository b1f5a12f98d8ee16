// State that does not reach the code that needs it.

import {
  findAncestor,
  isArrayBindingPattern,
  isBindingElement,
  isCallExpression,
  isFunctionLike,
  isIdentifier,
  isVariableDeclaration,
} from "typescript";
import type { Node, TypeChecker } from "typescript";

import { asPattern, isFromSdk, referencesTo, showsValue, sourceOf, symbolOf } from "./syntax";
import type { Lint } from "./syntax";

/** The parts of `const [value, setter] = useState(…)`, or of `useStored`. */
export interface State {
  value: Node;
  setter: Node;
  /** The call of the hook. */
  initial: Node;
  isStored: boolean;
}

/** A box may be ticked for its own sake, as on a list for packing. */
const FIELDS = /^(?:TextField|NumberField|Select|Stepper|DatePicker|TimePicker)$/;

export function stateSetBy(name: Node, checker: TypeChecker): State | undefined {
  const element = isIdentifier(name) ? symbolOf(name, checker)?.valueDeclaration : undefined;
  const declaration =
    element && isBindingElement(element) ? findAncestor(element, isVariableDeclaration) : undefined;
  const state = declaration && stateDeclaredBy(declaration, checker);
  return state && sourceOf(state.setter) === sourceOf(name) ? state : undefined;
}

export const unusedInput: Lint = (node, checker, program) => {
  const state = stateDeclaredBy(node, checker);
  if (!state || state.isStored) return undefined;
  // A field by itself may be for a try at an answer, which the person then compares.
  if (sourceOf(findAncestor(node, isFunctionLike) ?? node).split("onChange=").length <= 2) return undefined;
  const uses = referencesTo(state.value, checker, program);
  return uses.length > 0 && uses.every((use) => FIELDS.test(controlOf(use, state) ?? ""))
    ? `Nothing reads \`${sourceOf(state.value)}\` but its own control, so what the person enters there is never used.`
    : undefined;
};

/** The widget that this use makes the state's own control, if it does. */
function controlOf(use: Node, state: State): string | undefined {
  const attribute = use.parent.parent;
  const setter = asPattern(sourceOf(state.setter));
  const onlySets = new RegExp(`^onChange=\\{(?:${setter}|\\(\\w+\\) => ${setter}\\([^;]*\\))\\}$`);
  return showsValue(attribute, use) && attribute.parent.properties.some((it) => onlySets.test(sourceOf(it)))
    ? sourceOf(attribute.parent.parent.tagName)
    : undefined;
}

export function stateDeclaredBy(node: Node, checker: TypeChecker): State | undefined {
  if (!isVariableDeclaration(node) || !isArrayBindingPattern(node.name)) return undefined;
  const { initializer, name } = node;
  const [value, setter] = name.elements.map((it) =>
    isBindingElement(it) && isIdentifier(it.name) ? it.name : undefined,
  );
  if (!value || !setter || !initializer || !isCallExpression(initializer)) return undefined;
  const isStored = isFromSdk(initializer.expression, "useStored", checker);
  return isStored || isFromSdk(initializer.expression, "useState", checker)
    ? { value, setter, initial: initializer, isStored }
    : undefined;
}
