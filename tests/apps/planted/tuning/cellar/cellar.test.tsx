import { test, expect, mount } from "graft";
import Main from "./screens/Main";

test("opening a bottle keeps a note and lowers the stock", async () => {
  const screen = await mount(Main);
  await screen.tap("Add bottles");
  await screen.set("Name", "Barolo");
  await screen.set("Vintage", 2019);
  await screen.set("Bottles", 3);
  await screen.set("Price per bottle", 32);
  await screen.tap("Save");
  await screen.tap("Barolo 2019");
  await screen.tap("Open a bottle");
  await screen.set("Note", "Tar and roses");
  await screen.tap("Save tasting");
  expect(screen.text()).toContain("2 in stock");
  expect(screen.text()).toContain("Tar and roses");
});

test("a pasted list fills the cellar", async () => {
  const screen = await mount(Main);
  await screen.tap("Paste a list");
  await screen.set("List", "Rioja; 2018; 6; Red\nChablis; 2022; 3; White");
  await screen.tap("Import");
  expect(screen.text()).toContain("Chablis 2022");
  expect(screen.text()).toContain("Bottles: 9");
});
