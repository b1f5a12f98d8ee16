// An app's files as a program for the compiler, with the settings of the `tsconfig.json` that Graft writes.

import {
  ModuleKind,
  ModuleResolutionKind,
  bindSourceFile,
  createProgram,
  createSourceFile,
} from "typescript";
import type { CompilerHost, CompilerOptions, CreateSourceFileOptions, Program, SourceFile } from "typescript";

export const DECLARATIONS = "/graft.d.ts";

// `tsc` has these enums only as their numbers.
const ES2024 = 11;
const REACT_JSX = 4;
const EVERY_FILE_IS_A_MODULE = 3;
const NO_JSDOC = 1;

const OPTIONS: CompilerOptions = {
  target: ES2024,
  noLib: true,
  types: [],
  module: ModuleKind.ESNext,
  moduleResolution: ModuleResolutionKind.Bundler,
  moduleDetection: EVERY_FILE_IS_A_MODULE,
  jsx: REACT_JSX,
  jsxImportSource: "graft",
  strict: true,
  // Reading `error.message` in a `catch` is a matter of style.
  useUnknownInCatchVariables: false,
  noEmit: true,
  resolveJsonModule: true,
  allowImportingTsExtensions: true,
};

const COMMENTS = /\/\*[^]*?\*\/|^\/\/\/.*/gm;
/** Typed arrays other than bytes are a third of the libraries. Without their types, they count as `any`. */
const RARE_ARRAYS = /^interface (?:Big)?(?:Int|Uint(?!8Array)|Float)\w+Array(?:Constructor)?\b[^]*?^\}/gm;

const libraries = new Map<string, SourceFile>();

export function loadLibraries(texts: Record<string, string>): void {
  for (const [name, text] of Object.entries(texts)) {
    load(`/@lib/${name}`, text.replace(COMMENTS, "").replace(RARE_ARRAYS, "").replace(/\n\s+/g, "\n"));
  }
}

/** Takes the text of `graft.d.ts`. */
export function declare(text: string): void {
  load(DECLARATIONS, text);
}

function load(path: string, text: string): void {
  const file = parse(path, text, { languageVersion: ES2024 });
  bindSourceFile(file, OPTIONS);
  libraries.set(path, file);
}

/** `files` are those of the sources that hold code. */
export function createAppProgram(sources: Record<string, string>): { program: Program; files: SourceFile[] } {
  const texts = new Map(Object.entries(sources).map(([path, text]) => [`/${path}`, text]));
  const paths = [...texts.keys()].filter((path) => !path.endsWith(".json"));
  const host: CompilerHost = {
    getSourceFile: (path, options) =>
      libraries.get(path) ?? parse(path, texts.get(path) ?? "", options as CreateSourceFileOptions),
    fileExists: (path) => texts.has(path),
    directoryExists: (path) => !path.includes("/node_modules"),
    readFile: (path) => texts.get(path),
    writeFile() {},
    getDefaultLibFileName: () => "",
    getCurrentDirectory: () => "/",
    getCanonicalFileName: (path) => path,
    useCaseSensitiveFileNames: () => true,
    getNewLine: () => "\n",
  };
  const program = createProgram([...libraries.keys(), ...paths], OPTIONS, host);
  return { program, files: paths.flatMap((path) => program.getSourceFile(path) ?? []) };
}

function parse(path: string, text: string, options: CreateSourceFileOptions): SourceFile {
  return createSourceFile(path, text, { ...options, jsDocParsingMode: NO_JSDOC });
}
