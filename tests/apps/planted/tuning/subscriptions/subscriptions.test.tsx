import { test, expect, mount } from "graft";
import Main from "./screens/Main";
import { subscriptions, monthlyTotal } from "./data";

test("a new subscription is listed and due today", async () => {
  const screen = await mount(Main);
  await screen.tap("Add subscription");
  await screen.set("Name", "Netflix");
  await screen.set("Price", 13);
  await screen.tap("Save");
  expect(screen.text()).toContain("Netflix");
  expect(screen.text()).toContain("due today");
});

test("a pasted list counts towards the monthly total", async () => {
  const screen = await mount(Main);
  await screen.tap("Paste a list");
  await screen.set("List", "Spotify; 10\nInsurance; 120; yearly");
  await screen.tap("Add all");
  expect(screen.text()).toContain("Insurance");
  expect(monthlyTotal([...subscriptions.query()])).toBe(20);
});
