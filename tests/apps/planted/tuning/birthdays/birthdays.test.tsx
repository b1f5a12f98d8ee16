import { test, expect, mount } from "graft";
import Main from "./screens/Main";

test("a person gets a gift idea", async () => {
  const screen = await mount(Main);
  await screen.tap("Add person");
  await screen.set("Name", "Ada");
  await screen.tap("Save");
  await screen.tap("Ada");
  await screen.set("Gift idea", "Teapot");
  await screen.tap("Add idea");
  expect(screen.text()).toContain("Teapot");
});

test("a pasted list is imported", async () => {
  const screen = await mount(Main);
  await screen.tap("Paste a list");
  await screen.set("Names and dates", "Ada, 1990-04-12\nSam, 3 June");
  await screen.tap("Import");
  expect(screen.text()).toContain("12 April");
  expect(screen.text()).toContain("3 June");
});
