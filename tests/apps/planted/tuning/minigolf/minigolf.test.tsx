import { test, expect, mount } from "graft";
import Main from "./screens/Main";
import { parseHoles } from "./data";

test("a round is played to its end", async () => {
  const screen = await mount(Main);
  await screen.tap("New course");
  await screen.set("Name", "Seaside");
  await screen.set("Holes", "Windmill, 3\nLoop, 2");
  await screen.tap("Save");
  await screen.tap("Seaside");
  await screen.set("Players", "Ann\nBen");
  await screen.tap("Start round");
  await screen.set("Ann", 2);
  await screen.tap("Next hole");
  await screen.set("Ben", 4);
  await screen.tap("Finish round");
  expect(screen.text()).toContain("Ann wins");
  expect(screen.text()).toContain("Ben: 7 (+2)");
});

test("pasted holes keep their par", () => {
  expect(parseHoles("Windmill, 3\nCastle; 4").map((hole) => hole.par)).toEqual([3, 4]);
});
