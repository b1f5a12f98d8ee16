import { test, expect, mount } from "graft";
import Main from "./screens/Main";

test("a pasted word can be guessed", async () => {
  const screen = await mount(Main);
  await screen.tap("New list");
  await screen.set("Name", "Pets");
  await screen.set("Words", "cat: purrs\ndog: barks");
  await screen.tap("Save");
  expect(screen.text()).toContain("2 words");
  await screen.tap("Pets");
  expect(screen.text()).toContain("purrs");
  for (const letter of ["C", "X", "A", "T"]) await screen.tap(letter);
  expect(screen.text()).toContain("You won!");
  expect(screen.text()).toContain("28 points");
});
