import { test, expect, mount } from "graft";
import Main from "./screens/Main";

async function withEpisodes() {
  const screen = await mount(Main);
  await screen.tap("Add series");
  await screen.set("Title", "Gullwick Harbour");
  await screen.tap("Save");
  await screen.tap("Gullwick Harbour");
  await screen.tap("Paste episodes");
  await screen.set("Episode list", "S01E01 The Last Ferry (48 min)\nS01E02 Low Tide");
  await screen.tap("Import");
  return screen;
}

test("pasted episodes make a season", async () => {
  const screen = await withEpisodes();
  await screen.tap("Season 1");
  expect(screen.text()).toContain("2. Low Tide");
});

test("watching an episode brings up the next", async () => {
  const screen = await withEpisodes();
  await screen.tap("Mark watched");
  expect(screen.text()).toContain("S1 E2 Low Tide");
});
