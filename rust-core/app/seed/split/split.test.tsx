import { expect, mount, test } from "graft";
import { formatCents, splitBill } from "./bill";
import Main from "./screens/Main";

test("the shares never fall short of the bill", () => {
  expect(splitBill(100_00, 0, 3, false)).toEqual({ each: 33_34, total: 100_02, tip: 2 });
});

test("rounding up goes to the tip", () => {
  expect(splitBill(47_50, 10, 4, true)).toEqual({ each: 14_00, total: 56_00, tip: 8_50 });
});

test("the share follows the bill, until that is erased", async () => {
  const screen = await mount(Main);
  await screen.set("Bill", 90);
  await screen.set("People", 3);
  // Tests run in the phone's locale, so the amount is not written out here.
  expect(screen.text()).toContain(formatCents(33_00));
  await screen.set("Bill", null);
  expect(screen.text()).toContain("Enter the bill");
});
