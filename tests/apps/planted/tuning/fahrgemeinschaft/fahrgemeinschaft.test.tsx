import { test, expect, mount } from "graft";
import Main from "./screens/Main";
import { people, trips, nextDriver } from "./data";

test("after a trip it is the other person's turn", async () => {
  people.add({ name: "Anna", active: true });
  people.add({ name: "Ben", active: true });
  const screen = await mount(Main);
  await screen.tap("Fahrt eintragen");
  await screen.tap("Speichern");
  expect(screen.text()).toContain("mit Ben");
  expect(nextDriver()?.name).toBe("Ben");
});

test("a pasted list adds trips and members", async () => {
  const screen = await mount(Main);
  await screen.tap("Liste einfügen");
  await screen.set("Fahrten", "23.02.2026; Anna; Ben, Cem\n24.02.2026; Ben");
  await screen.tap("Importieren");
  expect(trips.count()).toBe(2);
  expect(nextDriver()?.name).toBe("Cem");
});
