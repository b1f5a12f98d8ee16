import { test, expect, mount } from "graft";
import Main from "./screens/Main";

test("a game is played to its winner", async () => {
  const screen = await mount(Main);
  await screen.tap("New game");
  await screen.set("Game", "Azul");
  await screen.set("Players", "1. Mia\n2. Tom");
  await screen.tap("Create game");
  await screen.tap("Azul");
  await screen.tap("Add round");
  await screen.set("Mia", 12);
  await screen.set("Tom", 9);
  await screen.tap("Save round");
  await screen.tap("Finish game");
  await screen.tap("OK");
  expect(screen.text()).toContain("Mia won with 12");
});
