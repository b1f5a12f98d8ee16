import { expect, mount, test } from "graft";
import Main from "./screens/Main";
import { addTask, tasks } from "./tasks";

test("a task is added, ticked off and cleared", async () => {
  const screen = await mount(Main);
  await screen.set("New task", "Buy stamps");
  await screen.tap("Add");
  await screen.tap("Done: Buy stamps");
  expect(screen.text()).toContain("Nothing to do");
  await screen.tap("Done");
  expect(screen.text()).toContain("Buy stamps");
  await screen.tap("Clear all");
  await screen.tap("OK");
  expect(tasks.count()).toBe(0);
});

test("a task is edited and deleted on its own screen", async () => {
  addTask("Call Ann");
  const screen = await mount(Main);
  await screen.tap("Call Ann");
  await screen.set("Has a due date", true);
  await screen.set("Due", "2030-05-17");
  expect(tasks.count({ due: "2030-05-17" })).toBe(1);
  await screen.tap("Delete");
  await screen.tap("OK");
  expect(screen.text()).toContain("Nothing to do");
});

test("what is due soonest comes first", async () => {
  addTask("Some day");
  addTask("Later", "2030-06-01");
  addTask("Sooner", "2030-05-01");
  expect((await mount(Main)).text()).toMatch(/Sooner.*Later.*Some day/s);
});
