import { test, expect, mount } from "graft";
import { teams, prompts } from "./data";
import Main from "./screens/Main";
import Prompts from "./screens/Prompts";

test("pasted prompts get their category", async () => {
  const screen = await mount(Prompts);
  await screen.tap("Paste prompts");
  await screen.set("List", "Animals:\nPenguin\nGiraffe");
  await screen.tap("Add prompts");
  expect(screen.text()).toContain("Penguin · Animals");
});

test("a guess scores and the turn moves on", async () => {
  teams.add({ name: "Badgers", players: ["Ines", "Tobin"] });
  teams.add({ name: "Otters", players: ["Wren", "Kofi"] });
  for (const text of ["Penguin", "Giraffe", "Crab"]) prompts.add({ text, category: "Animals" });
  const screen = await mount(Main);
  await screen.tap("New game");
  await screen.tap("Start turn");
  await screen.tap("Got it");
  expect(screen.text()).toContain("Badgers: 1");
  await screen.tap("End turn");
  expect(screen.text()).toContain("Wren acts for Otters");
});
