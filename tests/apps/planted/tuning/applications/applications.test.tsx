import { test, expect, mount } from "graft";
import Main from "./screens/Main";

test("an application gets an interview", async () => {
  const screen = await mount(Main);
  await screen.tap("New application");
  await screen.set("Company", "Acme");
  await screen.set("Role", "Designer");
  await screen.tap("Save");
  await screen.tap("Acme");
  await screen.tap("Add interview");
  await screen.tap("Save interview");
  expect(screen.text()).toContain("Next: Phone screen");
  expect(screen.text()).toContain("Interviewing");
});

test("pasted lines become applications", async () => {
  const screen = await mount(Main);
  await screen.tap("Paste a list");
  await screen.set("Lines", "Acme, Designer\nGlobex, Analyst, Offer");
  await screen.tap("Add all");
  expect(screen.text()).toContain("Acme");
  expect(screen.text()).toContain("Globex");
});
