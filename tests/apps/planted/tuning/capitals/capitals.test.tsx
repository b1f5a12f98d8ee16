import { test, expect, mount } from "graft";
import Main from "./screens/Main";

test("pasted countries can be quizzed", async () => {
  const screen = await mount(Main);
  await screen.set("New deck", "Asia");
  await screen.tap("Add deck");
  await screen.tap("Asia");
  await screen.tap("Paste several");
  await screen.set("Countries", "Japan, Tokyo\nNepal, Kathmandu");
  await screen.tap("Add all");
  await screen.tap("Start quiz");
  expect(screen.text()).toContain("capital of Japan");
  await screen.tap("Tokyo");
  expect(screen.text()).toContain("Correct!");
});

test("the starter deck is filled", async () => {
  const screen = await mount(Main);
  await screen.tap("Start with Europe");
  expect(screen.text()).toContain("8 countries");
});
