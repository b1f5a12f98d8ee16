import { test, expect, mount } from "graft";
import Main from "./screens/Main";

test("an end is scored with the keypad", async () => {
  const screen = await mount(Main);
  await screen.tap("New round");
  await screen.tap("Start");
  await screen.tap("Score next end");
  for (const arrow of ["9", "X", "7"]) await screen.tap(arrow);
  await screen.tap("Save end");
  expect(screen.text()).toContain("26 / 90");
});

test("a first finished round is a personal best", async () => {
  const screen = await mount(Main);
  await screen.tap("New round");
  await screen.tap("Start");
  await screen.tap("Paste ends");
  await screen.set("Scores", "X 9 7\n10 8 M\n9 9 8");
  await screen.tap("Add ends");
  expect(screen.text()).toContain("70 / 90");
  expect(screen.text()).toContain("Personal best!");
});
