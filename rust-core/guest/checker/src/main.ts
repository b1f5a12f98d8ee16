// The type checker's entry: TypeScript's own compiler, and the lints that need its types.
//
// `prepare` runs at build time. Each `declare` begins on a copy of the memory that it left, and one `check` follows.

import { getLineAndCharacterOfPosition, skipTrivia } from "typescript";
import type { Node } from "typescript";

import { impossibleChoice } from "./choices";
import { emptyColumn } from "./columns";
import { dayInUtc } from "./days";
import { typeErrors } from "./diagnostics";
import { faultyEdit } from "./edits";
import { missingIntl } from "./intl";
import { keyMismatches, keyUse } from "./keys";
import type { KeyUse } from "./keys";
import { sameIdInLoop, staleInLoop } from "./loops";
import { createAppProgram, loadLibraries } from "./program";
import { unawaitedPromise } from "./promises";
import { wrongProps } from "./props";
import { staleWhenStored } from "./stale";
import { unusedInput } from "./state";
import { descendants, fileOf } from "./syntax";
import type { Finding, Lint } from "./syntax";
import { unusedResult } from "./unused";
import { strayZero } from "./zeros";

export { declare } from "./program";

interface TypeCheck {
  sources: Record<string, string>;
  is_new: boolean;
}

const LINTS: Lint[] = [
  unawaitedPromise,
  unusedResult,
  dayInUtc,
  wrongProps,
  impossibleChoice,
  missingIntl,
  staleInLoop,
  staleWhenStored,
  sameIdInLoop,
  unusedInput,
  faultyEdit,
  strayZero,
  emptyColumn,
];

/** Takes the text of each of TypeScript's `lib` files, by name, as JSON. */
export function prepare(librariesJson: string): void {
  loadLibraries(JSON.parse(librariesJson));
}

/** Takes a `TypeCheck` and gives its `Finding`s, both as JSON. */
export function check(inputJson: string): string {
  const { sources, is_new: isNew }: TypeCheck = JSON.parse(inputJson);
  const { program, files } = createAppProgram(sources);
  const findings: Finding[] = files.flatMap((file) => typeErrors(program, file));

  const checker = program.getTypeChecker();
  const keys: KeyUse[] = [];
  const linted: Finding[] = [];
  const found = (node: Node, message: string) => {
    const file = fileOf(node);
    linted.push({ file, start: skipTrivia(file.text, node.pos), message });
  };
  for (const node of files.flatMap((file) => descendants(file))) {
    for (const lint of LINTS) {
      const message = lint(node, checker, program);
      if (message) found(node, message);
    }
    const use = keyUse(node, checker);
    if (use) keys.push(use);
  }
  for (const { node, message } of keyMismatches(keys, files, isNew)) found(node, message);

  // A lint's advice says more than the compiler's error on the same line, so it comes first.
  const placed = [...linted, ...findings].map(({ file, start, message }) => {
    const { line, character } = getLineAndCharacterOfPosition(file, start);
    return { path: file.fileName.slice(1), at: { line: line + 1, column: character + 1 }, message };
  });
  return JSON.stringify(placed);
}
