import { test, expect, mount } from "graft";
import Main from "./screens/Main";

test("a finished set of a pasted routine becomes a record", async () => {
  const screen = await mount(Main);
  await screen.tap("New routine");
  await screen.set("Name", "Legs");
  await screen.set("Exercises", "Squat 2x5 @ 80kg\nLunge 1x10 @ 20kg");
  await screen.tap("Save routine");
  await screen.tap("Start");
  await screen.tap("Set 2");
  expect(screen.text()).toContain("1 of 3 sets");
  await screen.tap("Finish");
  await screen.tap("Records");
  expect(screen.text()).toContain("5 × 80 kg");
});
