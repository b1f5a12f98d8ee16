import { test, expect, mount } from "graft";
import { hives } from "./data";
import Main from "./screens/Main";

test("ein Volk bekommt eine Durchsicht", async () => {
  const screen = await mount(Main);
  await screen.tap("Neues Volk");
  await screen.set("Name", "Volk 1");
  await screen.tap("Speichern");
  await screen.tap("Volk 1");
  await screen.tap("Neue Durchsicht");
  await screen.set("Brutwaben", 6);
  await screen.tap("Speichern");
  expect(screen.text()).toContain("Brutwaben: 6");
});

test("eingefügte Ernten stehen in der Bilanz", async () => {
  hives.add({ name: "Volk 1", site: "Obstwiese", queenYear: null });
  const screen = await mount(Main);
  await screen.tap("Honigbilanz");
  await screen.tap("Ernten einfügen");
  await screen.set("Zeilen", "14.06.2025; Volk 1; 12,5; Raps\n20.07.2025; Volk 1; 8; Linde");
  await screen.tap("Übernehmen");
  expect(screen.text()).toContain("20,5 kg");
});
