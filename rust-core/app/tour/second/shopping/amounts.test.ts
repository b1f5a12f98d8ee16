import { expect, test } from "graft";
import { withAmount } from "./amounts";

test("an amount goes beside the name", () => {
  expect(withAmount("2 kg rice")).toBe("rice (2 kg)");
  expect(withAmount("Bread")).toBe("Bread");
});
