// `test`, and the tests that each module declares.

import { load } from "./host";

interface Test {
  name: string;
  run: () => unknown;
}

const declared: Test[] = [];
const testsByPath = new Map<string, Test[]>();

export function test(name: string, run: () => unknown): void {
  if (typeof name !== "string" || typeof run !== "function") {
    throw new TypeError("test() takes a name, then a function");
  }
  declared.push({ name, run });
}

/** Evaluates a module, and gives the tests that it declared. */
export async function evaluate(path: string): Promise<Test[]> {
  await load(path);
  if (!testsByPath.has(path)) testsByPath.set(path, declared.splice(0));
  return testsByPath.get(path)!;
}

export async function listTests(path: string): Promise<string[]> {
  return (await evaluate(path)).map(({ name }) => name);
}

export async function runTest(path: string, index: number): Promise<void> {
  const tests = await evaluate(path);
  if (index >= tests.length) throw new RangeError(`${path} has no test number ${index}`);
  const { run } = tests[index];
  await run();
}
