import { test, expect, mount } from "graft";
import Main from "./screens/Main";
import { total } from "./rules";

test("a score is counted and the turn passes on", async () => {
  const screen = await mount(Main);
  await screen.tap("New game");
  for (const name of ["Sam", "Alex"]) {
    await screen.set("Player", name);
    await screen.tap("Add");
  }
  await screen.tap("Start");
  await screen.tap("Fours");
  await screen.tap("12");
  expect(screen.text()).toContain("Sam: 12");
  expect(screen.text()).toContain("Alex's turn");
});

test("63 in the upper section earns the bonus", () => {
  expect(total({ ones: 3, twos: 6, threes: 9, fours: 12, fives: 15, sixes: 18 })).toBe(113);
});
