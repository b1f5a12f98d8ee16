import { test, expect, mount } from "graft";
import Main from "./screens/Main";
import Shopping from "./screens/Shopping";

test("a pasted recipe is scaled and goes on the shopping list", async () => {
  const screen = await mount(Main);
  await screen.tap("New recipe");
  await screen.set("Title", "Pancakes");
  await screen.set("Ingredients", "- 200g flour\n- 2 eggs\n- ½ l milk");
  await screen.tap("Save");
  await screen.tap("Pancakes");
  await screen.set("Servings", 8);
  expect(screen.text()).toContain("400 g flour");
  await screen.tap("Add to shopping list");
  const shopping = await mount(Shopping);
  expect(shopping.text()).toContain("1 l milk");
});
