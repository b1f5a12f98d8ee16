import { test, expect, mount } from "graft";
import Main from "./screens/Main";

test("pasted items can be packed", async () => {
  const screen = await mount(Main);
  await screen.tap("New trip");
  await screen.set("Destination", "Rome");
  await screen.tap("Save");
  await screen.tap("Rome");
  await screen.set("Items", "Clothes: 3x socks, hat\nPapers: passport");
  await screen.tap("Add items");
  expect(screen.text()).toContain("socks ×3");
  await screen.tap("passport");
  expect(screen.text()).toContain("1 of 3 packed");
});
