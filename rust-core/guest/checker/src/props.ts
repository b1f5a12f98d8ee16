// Props that `navigate` gives a screen under other names than it takes. Its own type cannot know the screen.

import { SymbolFlags, TypeFlags, isCallExpression, isStringLiteralLike } from "typescript";
import type { Program, Symbol } from "typescript";

import { fileOf, isFromSdk } from "./syntax";
import type { Lint } from "./syntax";

export const wrongProps: Lint = (node, checker, program) => {
  if (!isCallExpression(node) || !isFromSdk(node.expression, "navigate", checker)) return undefined;
  const [name, props] = node.arguments;
  if (!name || !isStringLiteralLike(name)) return undefined;
  const taken = propsOf(program, `/${fileOf(node).fileName.split("/")[1]}/screens/${name.text}.tsx`);
  const type = props && checker.getTypeAtLocation(props);
  if (type && !(type.flags & TypeFlags.Object)) return undefined;
  const given = type ? checker.getPropertiesOfType(type).map((prop) => prop.escapedName) : [];
  const unknown = given.find((name) => !taken.some((prop) => prop.escapedName === name));
  // A prop with no type may be optional, unless another name stands in its place.
  const isNeeded = (prop: Symbol) =>
    !(prop.flags & SymbolFlags.Optional) && !(checker.getTypeOfSymbol(prop).flags & TypeFlags.Any);
  const missing = taken.find((prop) => !given.includes(prop.escapedName) && (unknown || isNeeded(prop)));
  if (!missing) return undefined;
  return `${name.text} takes \`${missing.escapedName}\`, and is ${unknown ? `given \`${unknown}\`` : "not given it"}.`;
};

function propsOf(program: Program, path: string): Symbol[] {
  const checker = program.getTypeChecker();
  const file = program.getSourceFile(path);
  const module = file && checker.getSymbolAtLocation(file);
  const screen = module && checker.tryGetMemberInModuleExports("default", module);
  const [props] =
    (screen && checker.getSignaturesOfType(checker.getTypeOfSymbol(screen), 0)[0]?.parameters) ?? [];
  return props ? checker.getPropertiesOfType(checker.getNonNullableType(checker.getTypeOfSymbol(props))) : [];
}
