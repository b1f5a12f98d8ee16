// What `tsc` has, and TypeScript's published types leave out. The version is pinned.

import "typescript";

declare module "typescript" {
  function bindSourceFile(file: SourceFile, options: CompilerOptions): void;
  function skipTrivia(text: string, position: number): number;
  function skipParentheses(node: Node): Node;
  function getSpellingSuggestion<T>(
    name: string,
    candidates: T[],
    nameOf: (candidate: T) => string,
  ): T | undefined;
}
