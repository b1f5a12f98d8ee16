// These judge with plain code, since `expect` cannot vouch for itself.

import { expect, test } from "graft";

class Point {
  x = 1;
}

function raise(): never {
  throw new RangeError("out of range");
}

/** Gives the message of the failure, or "passes". */
async function verdictOf(claim: () => unknown): Promise<string> {
  try {
    await claim();
    return "passes";
  } catch (error) {
    return (error as Error).message;
  }
}

async function requireVerdict(claim: () => unknown, start: string): Promise<void> {
  const verdict = await verdictOf(claim);
  if (!verdict.startsWith(start))
    throw new Error(`${JSON.stringify(verdict)} should start with ${JSON.stringify(start)}`);
}

const cases: [matcher: string, args: unknown[], fits: unknown, misfit: unknown][] = [
  ["toBe", [0], 0, -0],
  ["toEqual", [{ a: [1] }], { a: [1], b: undefined }, { a: [1, 2] }],
  ["toEqual", [new Map([[1, new Set([2])]])], new Map([[1, new Set([2])]]), new Map([[1, new Set([3])]])],
  ["toEqual", [new Date(5)], new Date(5), new Date(6)],
  ["toEqual", [[expect.any(Number), expect.anything()]], [1, 0], [1, null]],
  ["toEqual", [expect.objectContaining({ a: expect.stringContaining("b") })], { a: "abc", z: 1 }, { a: "c" }],
  ["toEqual", [expect.arrayContaining([expect.stringMatching(/^a/)])], ["b", "ab"], ["ba"]],
  ["toStrictEqual", [{ x: 1 }], { x: 1 }, { x: 1, y: undefined }],
  ["toStrictEqual", [new Point()], new Point(), { x: 1 }],
  ["toMatchObject", [{ a: { b: 1 } }], { a: { b: 1, c: 2 }, d: 3 }, { a: { c: 2 } }],
  ["toBeTruthy", [], "0", 0],
  ["toBeFalsy", [], "", []],
  ["toBeNull", [], null, undefined],
  ["toBeUndefined", [], undefined, null],
  ["toBeDefined", [], null, undefined],
  ["toBeNaN", [], NaN, "text"],
  ["toBeGreaterThan", [1], 2, 1],
  ["toBeGreaterThanOrEqual", [1], 1, 0],
  ["toBeLessThan", [1], 0, 1],
  ["toBeLessThanOrEqual", [1], 1, 2],
  ["toBeCloseTo", [0.3], 0.1 + 0.2, 0.31],
  ["toBeInstanceOf", [Point], new Point(), { x: 1 }],
  ["toContain", ["b"], "abc", ["abc"]],
  ["toContainEqual", [{ a: 1 }], [{ a: 1 }], [{ a: 2 }]],
  ["toHaveLength", [2], "ab", [1]],
  ["toHaveProperty", ["a.b[0]", 1], { a: { b: [1] } }, { a: { b: [2] } }],
  ["toMatch", [/^a/], "ab", "ba"],
  ["toThrow", [], raise, () => {}],
  ["toThrow", [RangeError], raise, () => JSON.parse("")],
  ["toThrow", ["of range"], raise, () => JSON.parse("")],
];

for (const [matcher, args, fits, misfit] of cases) {
  test(`${matcher} passes what fits and fails what does not, and .not turns that round`, async () => {
    await requireVerdict(() => expect(fits)[matcher](...args), "passes");
    await requireVerdict(() => expect(misfit).not[matcher](...args), "passes");
    await requireVerdict(() => expect(misfit)[matcher](...args), `expect(…).${matcher} failed`);
    await requireVerdict(() => expect(fits).not[matcher](...args), `expect(…).not.${matcher} failed`);
  });
}

test("resolves and rejects wait for the promise, and fail on the other ending", async () => {
  const rejected = async () => raise();
  await requireVerdict(() => expect(Promise.resolve(1)).resolves.toBe(1), "passes");
  await requireVerdict(() => expect(rejected()).rejects.toThrow("range"), "passes");
  await requireVerdict(() => expect(rejected()).resolves.not.toBe(1), "expect(…).resolves.not.toBe failed");
  await requireVerdict(() => expect(Promise.resolve(1)).rejects.toBe(1), "expect(…).rejects.toBe failed");
});

test("a failure shows both values", async () => {
  const shown = 'expect(…).toEqual failed\nExpected: { a: [2] }\nReceived: { a: ["1"] }';
  await requireVerdict(() => expect({ a: ["1"] }).toEqual({ a: [2] }), shown);
});

test("a misused or unknown matcher fails, even after .not", async () => {
  await requireVerdict(() => expect("2").not.toBeLessThan(1), "This matcher needs a number");
  await requireVerdict(() => expect(1).not.toEqaul(2), "There is no matcher toEqaul");
});
