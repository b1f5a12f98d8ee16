// `expect`: applies a matcher to a value or a promise, and words its failure.

import { Pattern, equals, isObject } from "./equality";
import { inspect } from "./inspect";
import { Thrown, matchers } from "./matchers";
import type { Verdict } from "./matchers";

type Name = keyof typeof matchers;
type Settlement = "resolves" | "rejects";

type Matchers<Result> = {
  [N in Name]: (typeof matchers)[N] extends (received: unknown, ...args: infer Args) => Verdict
    ? (...args: Args) => Result
    : never;
} & { not: Matchers<Result> };

type Expectation = Matchers<void> & Record<Settlement, Matchers<Promise<void>>>;

interface Claim {
  received: unknown;
  negated: boolean;
  settlement?: Settlement;
}

export function expect(received: unknown): Expectation {
  return expectationOf({ received, negated: false });
}

// A proxy costs nothing at load, and can answer an unknown matcher with the ones there are.
function expectationOf(claim: Claim): Expectation {
  return new Proxy({} as Expectation, {
    get(_, name) {
      if (typeof name === "symbol" || name === "then") return undefined;
      if (name === "not") return expectationOf({ ...claim, negated: !claim.negated });
      if (name === "resolves" || name === "rejects") return expectationOf({ ...claim, settlement: name });
      if (!Object.hasOwn(matchers, name)) {
        throw new TypeError(`There is no matcher ${name}. Use one of ${Object.keys(matchers).join(", ")}.`);
      }
      return (...args: unknown[]) => (claim.settlement ? checkLater : check)(claim, name as Name, args);
    },
  });
}

function check(claim: Claim, name: Name, args: unknown[]): void {
  const verdict = (matchers[name] as (...args: unknown[]) => Verdict)(claim.received, ...args);
  if ((typeof verdict === "boolean" ? verdict : verdict.pass) !== claim.negated) return;
  throw failure(claim, name, args, typeof verdict === "boolean" ? inspect(claim.received) : verdict.found);
}

async function checkLater(claim: Claim, name: Name, args: unknown[]): Promise<void> {
  // After the first await, the test's line is no longer on the stack.
  const { stack } = new Error();
  const promise = typeof claim.received === "function" ? claim.received() : claim.received;
  const [result] = await Promise.allSettled([promise]);
  const rejected = result.status === "rejected";
  const value = rejected ? result.reason : result.value;
  try {
    if (typeof promise?.then !== "function")
      throw failure(claim, name, args, `${inspect(value)}, not a promise`);
    if (rejected !== (claim.settlement === "rejects")) {
      throw failure(
        claim,
        name,
        args,
        `a promise that ${rejected ? "rejected with" : "resolved to"} ${inspect(value)}`,
      );
    }
    check({ ...claim, received: rejected && name === "toThrow" ? new Thrown(value) : value }, name, args);
  } catch (error) {
    if (error instanceof Error) Object.defineProperty(error, "stack", { value: stack });
    throw error;
  }
}

function failure({ negated, settlement }: Claim, name: Name, args: unknown[], found: string): Error {
  const chain = [settlement, negated && "not", name].filter(Boolean).join(".");
  // "toBeNull" reads as "to be null".
  const wanted = args.map(inspect).join(", ") || name.replace(/NaN|[A-Z]/g, " $&").toLowerCase();
  return new Error(
    `expect(…).${chain} failed\nExpected: ${negated ? "not " : ""}${wanted}\nReceived: ${found}`,
  );
}

function pattern(name: string, args: unknown[], matches: (value: unknown) => boolean): Pattern {
  return new Pattern(() => `expect.${name}(${args.map(inspect).join(", ")})`, matches);
}

expect.anything = () => pattern("anything", [], (value) => value != null);

expect.any = (type: CallableFunction | NewableFunction) =>
  pattern("any", [type], (value) =>
    type === Object ? isObject(value) : value != null && Object(value) instanceof type,
  );

expect.stringContaining = (text: string) =>
  pattern("stringContaining", [text], (value) => typeof value === "string" && value.includes(text));

expect.stringMatching = (regex: string | RegExp) =>
  pattern("stringMatching", [regex], (value) => typeof value === "string" && value.search(regex) >= 0);

expect.arrayContaining = (items: unknown[]) =>
  pattern(
    "arrayContaining",
    [items],
    (value) => Array.isArray(value) && items.every((item) => value.some((other) => equals(other, item))),
  );

expect.objectContaining = (fields: object) =>
  pattern(
    "objectContaining",
    [fields],
    (value) =>
      isObject(value) &&
      Object.entries(fields).every(([key, field]) => key in value && equals(value[key], field)),
  );
