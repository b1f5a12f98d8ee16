import { test, expect, mount } from "graft";
import Main from "./screens/Main";
import Block from "./screens/Block";
import { abende, spiele } from "./daten";

test("ein Spiel steht auf dem Block", async () => {
  const screen = await mount(Main);
  await screen.tap("Neuer Abend");
  await screen.set("Spieler 1", "Jule");
  await screen.set("Spieler 2", "Henning");
  await screen.set("Spieler 3", "Malte");
  await screen.tap("Speichern");
  await screen.tap("Skatabend");
  await screen.tap("Spiel eintragen");
  await screen.set("Spitzen", 2);
  await screen.tap("Speichern");
  expect(screen.text()).toContain("1. Jule · Kreuz mit/ohne 2 · 36");
});

test("eine eingefügte Liste wird übernommen", async () => {
  const id = abende.add({
    titel: "Freitag",
    tag: "2026-03-06",
    namen: ["Jule", "Henning", "Malte"],
    runden: 4,
    beendet: false,
  });
  const screen = await mount(Block, { id });
  await screen.tap("Liste einfügen");
  await screen.set("Spiele", "Jule Grand mit 2\nMalte Herz ohne 1 verloren");
  await screen.tap("Übernehmen");
  expect(spiele.count()).toBe(2);
  expect(screen.text()).toContain("-40");
});
