import { test, expect, mount } from "graft";
import Main from "./screens/Main";
import { addWords, bestScore, lists } from "./data";

test("pasted words join a new list", async () => {
  const screen = await mount(Main);
  await screen.set("New list", "Animals");
  await screen.tap("Create");
  await screen.tap("Paste words");
  await screen.set("Words", "Otter: swims on its back\nbadger");
  await screen.tap("Add words");
  expect(screen.text()).toContain("otter · swims on its back");
  expect(screen.text()).toContain("badger");
});

test("a solved round is saved as the best score", async () => {
  const id = lists.add({ name: "Animals" });
  addWords(id, [{ text: "otter", hint: "" }]);
  const screen = await mount(Main);
  await screen.tap("Animals");
  await screen.tap("Play");
  await screen.set("Answer", "otter");
  await screen.tap("Check");
  expect(screen.text()).toContain("50 points");
  await screen.tap("Save score");
  expect(bestScore(id)?.points).toBe(50);
});
