import { test, expect, mount } from "graft";
import Main from "./screens/Main";
import Child from "./screens/Child";
import { children, rounds } from "./data";

test("a child can be added", async () => {
  const screen = await mount(Main);
  await screen.tap("Add child");
  await screen.set("Name", "Mia");
  await screen.tap("Save");
  expect(screen.text()).toContain("Mia");
});

test("a round of homework is scored and kept", async () => {
  const id = children.add({ name: "Leo", tables: [3], length: 3, own: [] });
  const screen = await mount(Child, { id });
  await screen.tap("Homework");
  await screen.set("Questions", "7 x 8\n6 x 9\n4 x 4");
  await screen.tap("Save homework");
  await screen.tap("Start a round");
  for (const answer of [56, 50, 16]) {
    await screen.set("Answer", answer);
    await screen.tap("Check");
  }
  expect(screen.text()).toContain("2 of 3");
  expect(rounds.count()).toBe(1);
});
