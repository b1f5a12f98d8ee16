import { test, expect, mount } from "graft";
import Main from "./screens/Main";
import { runs } from "./data";

test("a run shows its pace", async () => {
  const screen = await mount(Main);
  await screen.tap("Add run");
  await screen.set("Distance (km)", 8);
  await screen.set("Time", "44:00");
  await screen.tap("Save");
  expect(screen.text()).toContain("5:30 /km");
});

test("pasted runs are imported", async () => {
  const screen = await mount(Main);
  await screen.tap("Paste runs");
  await screen.set("Runs", "2026-03-02; 5; 27:30; Park loop\n2026-03-05; 12,5 km; 1:10:00; Hills");
  await screen.tap("Import");
  expect(runs.count()).toBe(2);
  expect(screen.text()).toContain("Park loop");
});

test("a shoe is listed", async () => {
  const screen = await mount(Main);
  await screen.tap("Shoes");
  await screen.tap("Add shoe");
  await screen.set("Name", "Blue trainers");
  await screen.tap("Save");
  expect(screen.text()).toContain("Blue trainers");
});
