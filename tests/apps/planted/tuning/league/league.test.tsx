import { test, expect, mount } from "graft";
import Main from "./screens/Main";
import Players from "./screens/Players";
import { players, matches, standings } from "./data";

test("pasted names become players", async () => {
  const screen = await mount(Players);
  await screen.set("Names", "Ann\nBen\nCleo\nann");
  await screen.tap("Add players");
  expect(players.count()).toBe(3);
});

test("results fill the table", async () => {
  for (const name of ["Ann", "Ben", "Cleo", "Dev"]) players.add({ name });
  const screen = await mount(Main);
  await screen.tap("Draw fixtures");
  expect(matches.count()).toBe(6);
  await screen.tap("Ann v Dev");
  await screen.set("Ann", 3);
  await screen.set("Dev", 1);
  await screen.tap("Save result");
  await screen.tap("Paste results");
  await screen.set("Results", "Ann 3-1 Ben\nCleo 2-3 Ann");
  await screen.tap("Record");
  expect(screen.text()).toContain("3 of 6 played");
  expect(standings()[0]?.name).toBe("Ann");
});
