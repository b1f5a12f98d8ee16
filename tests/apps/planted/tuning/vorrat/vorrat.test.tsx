import { test, expect, mount } from "graft";
import Main from "./screens/Main";

test("ein Artikel landet im Vorrat", async () => {
  const screen = await mount(Main);
  await screen.tap("Neuer Artikel");
  await screen.set("Name", "Joghurt");
  await screen.set("Menge", 4);
  await screen.tap("Speichern");
  expect(screen.text()).toContain("Joghurt");
  expect(screen.text()).toContain("4 Stück");
});

test("ein Kassenbon wird übernommen", async () => {
  const screen = await mount(Main);
  await screen.tap("Kassenbon");
  await screen.set("Text des Kassenbons", "REWE Markt\n2 x Milch 2,18 B\nButter 2,29 B\nSUMME 4,47");
  await screen.tap("Übernehmen");
  expect(screen.text()).toContain("Milch · 2 Stück");
  expect(screen.text()).not.toContain("SUMME");
});
