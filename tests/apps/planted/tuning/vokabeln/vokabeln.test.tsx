import { test, expect, mount } from "graft";
import Main from "./screens/Main";

test("eingefügte Wörter werden abgefragt", async () => {
  const screen = await mount(Main);
  await screen.tap("Wörter einfügen");
  await screen.set("Wortpaare", "dog = der Hund\ncat - die Katze");
  await screen.tap("Übernehmen");
  await screen.tap("Quiz starten");
  await screen.set("Antwort", "Hund");
  await screen.tap("Prüfen");
  await screen.tap("Weiter");
  await screen.set("Antwort", "Maus");
  await screen.tap("Prüfen");
  await screen.tap("Weiter");
  expect(screen.text()).toContain("1 von 2 richtig");
  expect(screen.text()).toContain("die Katze");
});
