import { test, expect, mount } from "graft";
import Main from "./screens/Main";
import { bestStreak, streak } from "./model";

test("ticking a habit starts a streak, and unticking ends it", async () => {
  const screen = await mount(Main);
  await screen.set("New habit", "Read");
  await screen.tap("Add");
  await screen.tap("Read done today");
  expect(screen.text()).toContain("Streak: 1 day");
  await screen.tap("Read done today");
  expect(screen.text()).toContain("Start a streak today");
});

test("a streak lasts until a whole day is missed", () => {
  const days = ["2026-02-27", "2026-02-28", "2026-03-01"];
  expect(streak(days, "2026-03-01")).toBe(3);
  expect(streak(days, "2026-03-02")).toBe(3);
  expect(streak(days, "2026-03-03")).toBe(0);
  expect(bestStreak([...days, "2026-03-05"])).toBe(3);
});

test("a habit can be deleted", async () => {
  const screen = await mount(Main);
  await screen.set("New habit", "Read");
  await screen.tap("Add");
  await screen.delete("Read");
  await screen.tap("OK");
  expect(screen.text()).toContain("No habits yet");
});
