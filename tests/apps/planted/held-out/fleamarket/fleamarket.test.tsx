import { test, expect, mount } from "graft";
import Main from "./screens/Main";
import { items, owners, sales } from "./data";

test("a thing is added and sold", async () => {
  const screen = await mount(Main);
  await screen.tap("Add thing");
  await screen.set("Name", "Brass lamp");
  await screen.set("Asking price", 12);
  await screen.tap("Save");
  await screen.tap("Brass lamp");
  await screen.tap("Sell");
  expect(sales.count()).toBe(1);
  expect(screen.text()).toContain("Nothing on the table");
});

test("a pasted list adds things and their owners", async () => {
  const screen = await mount(Main);
  await screen.tap("Paste a list");
  await screen.set("List", "Teapot; 6; Odile\nJigsaw; 2.50");
  await screen.tap("Add all");
  expect(items.count()).toBe(2);
  expect(owners.count()).toBe(1);
  expect(screen.text()).toContain("Teapot");
});
