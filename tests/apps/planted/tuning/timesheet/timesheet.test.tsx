import { test, expect, mount } from "graft";
import Main from "./screens/Main";
import { clients, entries } from "./data";

test("adds a client and logs time", async () => {
  const screen = await mount(Main);
  await screen.tap("Clients");
  await screen.tap("New client");
  await screen.set("Name", "Acme");
  await screen.set("Hourly rate", 80);
  await screen.tap("Save");
  expect(screen.text()).toContain("Acme");
  const main = await mount(Main);
  await main.tap("Log time");
  await main.set("Hours", 2.5);
  await main.set("Note", "Wireframes");
  await main.tap("Save");
  expect(main.text()).toContain("Wireframes");
  await main.tap("Summary");
  expect(main.text()).toContain("2.5 h");
});

test("imports pasted lines", async () => {
  clients.add({ name: "Acme", rate: 80 });
  const screen = await mount(Main);
  await screen.tap("Paste hours");
  await screen.set("Lines", "Acme, 2, Design\nAcme, 1:30, Call");
  await screen.tap("Import");
  expect(entries.count()).toBe(2);
  expect(screen.text()).toContain("3.5 h");
});
