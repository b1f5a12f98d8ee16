// A form that both adds and edits, and whose edit loses what the person enters, or has entered before.

import {
  findAncestor,
  isCallExpression,
  isFunctionLike,
  isIdentifier,
  isIfStatement,
  isJsxAttribute,
  isJsxExpression,
  isObjectLiteralExpression,
  isPropertyAccessExpression,
  isPropertyAssignment,
  isSpreadAssignment,
  isVariableDeclaration,
} from "typescript";
import type { Node, Program, TypeChecker } from "typescript";

import { stateDeclaredBy } from "./state";
import type { State } from "./state";
import {
  asMethodCall,
  definitionOf,
  descendants,
  fileOf,
  isFromSdk,
  referencesTo,
  showsValue,
  sourceOf,
  symbolOf,
} from "./syntax";
import type { Lint } from "./syntax";

/** A number may begin anew on purpose, as the level of a flash card does. */
const FLAG_OR_WORD = /^(?:true|false|"[^"]*")$/;

/** A component around `if (entry) collection.update(id, patch); else …`. */
interface Form {
  nodes: Node[];
  collection: Node;
  adding: Node;
  /** The patch's values, by field. */
  fields: Map<string, Node>;
  /** Those that a control shows, each with that control's `value`. */
  states: (State & { shownAt: Node })[];
  /** The names that a node depends on, also through the component's variables. */
  namesIn(node: Node): Set<string>;
  dependsOnEntry(node: Node): boolean;
}

export const faultyEdit: Lint = (node, checker, program) => {
  const form = formAround(node, checker);
  if (!form?.states.some(({ initial }) => form.dependsOnEntry(initial))) return undefined;
  return ignoredState(form) ?? unloadedState(form) ?? resetField(form, checker, program);
};

function ignoredState({ nodes, adding, states, namesIn, dependsOnEntry }: Form): string | undefined {
  const [component] = nodes;
  const mayStore = (node: Node) =>
    isCallExpression(node) &&
    findAncestor(node, isFunctionLike) !== component &&
    !findAncestor(node, (it) => it === adding);
  const passed = new Set(nodes.filter(mayStore).flatMap((call) => [...namesIn(call)]));
  const isOnlyForAdding = (value: Node) =>
    sourceOf(value.parent).includes("disabled") ||
    findAncestor(value, (it) => isJsxExpression(it) && /^\{[^<]*(?:&&|\?)[\s(]*</.test(sourceOf(it)));
  const ignored = states.find(
    ({ value, initial, shownAt }) =>
      dependsOnEntry(initial) && !passed.has(sourceOf(value)) && !isOnlyForAdding(shownAt),
  );
  return ignored && `This saves an edit without \`${sourceOf(ignored.value)}\`, so a change to that is lost.`;
}

function unloadedState({ nodes, fields, states, dependsOnEntry }: Form): string | undefined {
  const isSetByCode = (setter: Node) =>
    nodes.some(
      (it) => isIdentifier(it) && it !== setter && sourceOf(it) === sourceOf(setter) && !isInJsx(it),
    );
  for (const [field, saved] of fields) {
    const state = states.find(({ value }) => sourceOf(value) === sourceOf(saved).replace(/\.trim\(\)$/, ""));
    if (state && !dependsOnEntry(state.initial) && !isSetByCode(state.setter))
      return `\`${sourceOf(state.value)}\` does not start from the entry, so each edit overwrites its \`${field}\`.`;
  }
  return undefined;
}

function resetField({ nodes, collection, fields }: Form, checker: TypeChecker, program: Program) {
  const declaration = symbolOf(collection, checker)?.valueDeclaration;
  if (!declaration || !isVariableDeclaration(declaration)) return undefined;
  const isSetElsewhere = (field: string, value: Node) =>
    referencesTo(declaration.name, checker, program).some((use) => {
      const patch = patchOf(use.parent.parent, checker);
      const other = patch && new Map(fieldsOf(patch, checker)).get(field);
      // A job's own mark, such as having reminded, may be cleared on purpose.
      const isThePersons = !nodes.includes(use) && !fileOf(use).fileName.includes("/jobs/");
      return other && isThePersons && sourceOf(other) !== sourceOf(value);
    });
  const [field, value] =
    [...fields].find(
      ([field, value]) => FLAG_OR_WORD.test(sourceOf(value)) && isSetElsewhere(field, value),
    ) ?? [];
  return value && `Each edit puts \`${field}\` back to ${sourceOf(value)}. Set it only for a new entry.`;
}

function formAround(node: Node, checker: TypeChecker): Form | undefined {
  const patch = patchOf(node, checker);
  const choice = patch && findAncestor(node, isIfStatement);
  if (!patch || !choice?.elseStatement) return undefined;
  const isOutermost = (it: Node) => isFunctionLike(it) && !findAncestor(it.parent, isFunctionLike);
  const nodes = descendants(findAncestor(node, isOutermost) ?? node);
  const variables = nodes.filter(isVariableDeclaration);
  const namesIn = (start: Node, names = new Set<string>()) => {
    for (const name of variablesIn(start).filter((it) => !names.has(it))) {
      names.add(name);
      for (const it of variables)
        if (it.initializer && sourceOf(it.name) === name) namesIn(it.initializer, names);
    }
    return names;
  };
  const entry = variablesIn(choice.expression);
  const withControl = (state: State) => {
    const shownAt = nodes.find((it) => showsValue(it, state.value));
    return shownAt ? [{ ...state, shownAt }] : [];
  };
  return {
    nodes,
    collection: asMethodCall(node)!.receiver,
    adding: node.pos < choice.thenStatement.end ? choice.elseStatement : choice.thenStatement,
    fields: new Map(fieldsOf(patch, checker)),
    states: variables.flatMap((it) => stateDeclaredBy(it, checker) ?? []).flatMap(withControl),
    namesIn,
    dependsOnEntry: (it) => [...namesIn(it)].some((name) => entry.includes(name)),
  };
}

/** The changes that a call of a collection's `update` makes. */
function patchOf(node: Node, checker: TypeChecker): Node | undefined {
  const update = asMethodCall(node);
  const isUpdate = update?.method === "update" && isFromSdk(update.call.expression, "update", checker);
  return isUpdate ? update.call.arguments[1] : undefined;
}

/** As far as object literals and constants spell them out. */
function fieldsOf(node: Node, checker: TypeChecker): [string, Node][] {
  const object = isIdentifier(node) ? definitionOf(node, checker) : node;
  if (!object || !isObjectLiteralExpression(object) || (object !== node && object.end > node.pos)) return [];
  return object.properties.flatMap((it): [string, Node][] =>
    isSpreadAssignment(it)
      ? fieldsOf(it.expression, checker)
      : [[sourceOf(it.name), isPropertyAssignment(it) ? it.initializer : it.name]],
  );
}

function variablesIn(node: Node): string[] {
  const isField = (it: Node) =>
    (isPropertyAccessExpression(it.parent) || isPropertyAssignment(it.parent)) && it.parent.name === it;
  return descendants(node).flatMap((it) => (isIdentifier(it) && !isField(it) ? sourceOf(it) : []));
}

function isInJsx(node: Node): boolean {
  return findAncestor(node, isJsxAttribute) !== undefined;
}
