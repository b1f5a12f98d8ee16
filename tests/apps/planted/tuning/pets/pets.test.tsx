import { test, expect, mount } from "graft";
import Main from "./screens/Main";
import { pets, weights } from "./data";

test("a new pet gets a vet visit", async () => {
  const screen = await mount(Main);
  await screen.tap("Add pet");
  await screen.set("Name", "Rex");
  await screen.tap("Save");
  await screen.tap("Rex");
  await screen.tap("Add visit");
  await screen.set("Reason", "Sore paw");
  await screen.set("Cost", 45);
  await screen.tap("Save");
  expect(screen.text()).toContain("Sore paw");
});

test("pasted weights are imported", async () => {
  pets.add({ name: "Mia", species: "Cat", born: "2020-05-01" });
  const screen = await mount(Main);
  await screen.tap("Mia");
  await screen.tap("Weights");
  await screen.tap("Paste weights");
  await screen.set("One a line", "2025-01-05 4.1\n2025-02-05 4.3");
  await screen.tap("Import");
  expect(weights.count()).toBe(2);
});
