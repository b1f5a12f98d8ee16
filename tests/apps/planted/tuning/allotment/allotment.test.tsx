import { test, expect, mount } from "graft";
import Main from "./screens/Main";

test("a sowing gets a harvest", async () => {
  const screen = await mount(Main);
  await screen.tap("New bed");
  await screen.set("Name", "North bed");
  await screen.tap("Save");
  await screen.tap("North bed");
  await screen.tap("Sow");
  await screen.set("Crop", "Carrots");
  await screen.tap("Save");
  await screen.tap("Carrots");
  await screen.tap("Log harvest");
  await screen.set("Grams", 450);
  await screen.tap("Save harvest");
  expect(screen.text()).toContain("450 g picked");
});

test("a pasted plan makes beds and sowings", async () => {
  const screen = await mount(Main);
  await screen.tap("Paste a plan");
  await screen.set("Plan", "North bed: Carrots, 70\nNorth bed: Leeks, 120\nGreenhouse: Tomatoes, 90");
  await screen.tap("Add sowings");
  expect(screen.text()).toContain("2 growing");
  expect(screen.text()).toContain("Greenhouse");
});
