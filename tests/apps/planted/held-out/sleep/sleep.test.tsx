import { test, expect, mount } from "graft";
import Main from "./screens/Main";

test("a night counts towards the weekly average", async () => {
  const screen = await mount(Main);
  await screen.tap("Add night");
  await screen.set("Went to bed", "23:30");
  await screen.tap("Save");
  expect(screen.text()).toContain("7 h 30 min");
  await screen.tap("Weekly averages");
  expect(screen.text()).toContain("In bed at 23:30");
});

test("pasted lines become nights and naps", async () => {
  const screen = await mount(Main);
  await screen.tap("Paste entries");
  await screen.set("Entries", "2025-03-04 23:15-07:00 4\n2025-03-04 14:00-14:30 nap");
  await screen.tap("Import");
  expect(screen.text()).toContain("7 h 45 min");
  await screen.tap("Naps");
  expect(screen.text()).toContain("Nap at 14:00");
});
