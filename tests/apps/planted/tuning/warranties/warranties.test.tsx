import { test, expect, mount } from "graft";
import Main from "./screens/Main";

test("a purchase is covered and takes a claim", async () => {
  const screen = await mount(Main);
  await screen.tap("Add purchase");
  await screen.set("Name", "Laptop");
  await screen.set("Price", 899);
  await screen.tap("Save");
  expect(screen.text()).toContain("24 months left");
  await screen.tap("Laptop");
  await screen.tap("Add claim");
  await screen.set("Problem", "Loose hinge");
  await screen.tap("Save claim");
  expect(screen.text()).toContain("Loose hinge");
});

test("pasted purchases are sorted into covered and expired", async () => {
  const screen = await mount(Main);
  await screen.tap("Paste a list");
  await screen.set("Purchases", "Sofa; 2024-05-02; 25 years; 1200; Oak Yard\nToaster; 10.03.2019; 12 months");
  await screen.tap("Add all");
  expect(screen.text()).toContain("Sofa");
  await screen.tap("Expired");
  expect(screen.text()).toContain("Toaster");
});
