import { test, expect, mount } from "graft";
import Main from "./screens/Main";

test("a gift idea is listed under its person", async () => {
  const screen = await mount(Main);
  await screen.set("Name", "Mum");
  await screen.tap("Add person");
  await screen.tap("Mum");
  await screen.tap("Add gift");
  await screen.set("Gift", "Wool scarf");
  await screen.set("Price", 25);
  await screen.tap("Save");
  expect(screen.text()).toContain("Wool scarf");
});

test("a pasted list adds people and gifts", async () => {
  const screen = await mount(Main);
  await screen.tap("Paste a list");
  await screen.set("List", "Sam, Board game, 40\nSam, Socks, 8");
  await screen.tap("Add all");
  expect(screen.text()).toContain("2 gifts");
});
