import { test, expect, mount } from "graft";
import Main from "./screens/Main";
import { lists, results, currentGame } from "./data";

const WORDS = [
  "Synergy",
  "Agile",
  "Roadmap",
  "Deep dive",
  "Bandwidth",
  "Pivot",
  "Leverage",
  "Offline",
  "Quick win",
];

test("a pasted list is saved", async () => {
  const screen = await mount(Main);
  await screen.tap("New list");
  await screen.set("Name", "Meeting");
  await screen.set("Words, one a line", WORDS.join("\n"));
  await screen.tap("Save");
  expect(screen.text()).toContain("9 words");
});

test("a full row wins", async () => {
  lists.add({ name: "Meeting", words: WORDS });
  const screen = await mount(Main);
  await screen.tap("Meeting");
  await screen.tap("Play 3x3");
  for (const word of currentGame()?.cells.slice(0, 3) ?? []) await screen.tap(word);
  expect(screen.text()).toContain("Bingo!");
  expect(results.count()).toBe(1);
});
