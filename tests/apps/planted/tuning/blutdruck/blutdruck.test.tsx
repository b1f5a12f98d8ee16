import { test, expect, mount } from "graft";
import Main from "./screens/Main";

test("eine Messung erscheint in Liste und Auswertung", async () => {
  const screen = await mount(Main);
  await screen.tap("Neue Messung");
  await screen.set("Systolisch", 128);
  await screen.set("Diastolisch", 82);
  await screen.set("Puls", 66);
  await screen.tap("Speichern");
  expect(screen.text()).toContain("128/82");
  await screen.tap("Auswertung");
  expect(screen.text()).toContain("1 von 1 im Ziel");
});

test("eine eingefügte Liste wird übernommen", async () => {
  const screen = await mount(Main);
  await screen.tap("Liste einfügen");
  await screen.set("Messwerte", "03.02.2025 07:30 131/84 64\n03.02.2025 19:45 142/90 75 nach dem Essen");
  await screen.tap("Übernehmen");
  expect(screen.text()).toContain("131/84");
  expect(screen.text()).toContain("nach dem Essen");
});
