import { expect, mount, test } from "graft";
import Main from "./screens/Main";

test("a glass is counted, and can be taken back", async () => {
  const screen = await mount(Main);
  await screen.tap("Add a glass");
  expect(screen.text()).toContain("1 of 8");
  await screen.tap("Undo");
  expect(screen.text()).toContain("0 of 8");
});
