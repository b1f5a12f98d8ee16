import { expect, mount, test } from "graft";
import Main from "./screens/Main";

test("an item can be added and ticked off", async () => {
  const screen = await mount(Main);
  await screen.set("New item", "Tea");
  await screen.tap("Add");
  await screen.tap("Tea");
  expect(screen.text()).toContain("[x] Tea");
});
