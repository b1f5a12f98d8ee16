import { test, expect, mount } from "graft";
import { makeDraw } from "./bracket";
import Main from "./screens/Main";

test("the winner of a match goes through", async () => {
  const screen = await mount(Main);
  await screen.tap("New tournament");
  await screen.set("Name", "Club Cup");
  await screen.tap("Save");
  await screen.tap("Club Cup");
  await screen.tap("Paste a list");
  await screen.set("Players", "Nadia, Riverside, 1450\nTomas, Hilltop, 1320\nImke, Riverside, 1200");
  await screen.tap("Enter them");
  await screen.tap("Make the draw");
  await screen.tap("Tomas v Imke");
  await screen.set("Games", "7-11\n9-11");
  await screen.tap("Save score");
  expect(screen.text()).toContain("Nadia v Imke");
});

test("the top seed gets the bye", () => {
  expect(makeDraw(["a", "b", "c"])).toEqual(["a", null, "b", "c"]);
});
