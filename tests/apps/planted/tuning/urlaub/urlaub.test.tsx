import { test, expect, mount } from "graft";
import Main from "./screens/Main";
import Person from "./screens/Person";
import { people, holidays } from "./data";

test("eine neue Person hat ihren vollen Anspruch", async () => {
  const screen = await mount(Main);
  await screen.tap("Neue Person");
  await screen.set("Name", "Anna");
  await screen.tap("Speichern");
  expect(screen.text()).toContain("Rest: 30 Tage");
});

test("eine Woche Urlaub kostet fünf Tage", async () => {
  const id = people.add({ name: "Ben", allowance: 28 });
  const screen = await mount(Person, { id, year: 2026 });
  await screen.tap("Eintragen");
  await screen.set("Von", "2026-07-06");
  await screen.set("Bis", "2026-07-12");
  await screen.tap("Speichern");
  expect(screen.text()).toContain("23 Tage übrig");
});

test("Feiertage lassen sich einfügen", async () => {
  const screen = await mount(Main);
  await screen.tap("Feiertage");
  await screen.set("Ein Feiertag pro Zeile", "01.01.2026 Neujahr\n01.05.2026 Tag der Arbeit");
  await screen.tap("Übernehmen");
  expect(holidays.count()).toBe(2);
});
