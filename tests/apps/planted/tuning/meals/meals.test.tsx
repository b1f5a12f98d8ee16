import { test, expect, mount, mock } from "graft";
import Main from "./screens/Main";

test("an estimated meal counts towards the goal", async () => {
  mock("ai.ask", { kcal: 420 });
  const screen = await mount(Main);
  await screen.tap("Add meal");
  await screen.set("Food", "Omelette");
  await screen.tap("Estimate");
  await screen.tap("Save");
  expect(screen.text()).toContain("Omelette");
  expect(screen.text()).toContain("1580 kcal left");
});

test("pasted meals are added", async () => {
  const screen = await mount(Main);
  await screen.tap("Paste meals");
  await screen.set("Meals", "Breakfast: porridge 300 kcal\nLunch: soup 250 kcal");
  await screen.tap("Add all");
  expect(screen.text()).toContain("porridge");
  expect(screen.text()).toContain("1450 kcal left");
});
