import { test, expect, mount, store } from "graft";
import Main from "./screens/Main";
import Study from "./screens/Study";
import { getDecks, requeue } from "./model";

test("a missed card comes back until it is known", async () => {
  const screen = await mount(Main);
  await screen.set("New deck", "Spanish");
  await screen.tap("Create");
  await screen.tap("Spanish");
  await screen.tap("Add card");
  await screen.set("Front", "dog");
  await screen.set("Back of card", "perro");
  await screen.tap("Save");
  await screen.tap("Study all");
  await screen.tap("Show answer");
  expect(screen.text()).toContain("perro");
  await screen.tap("Missed it");
  expect(screen.text()).toContain("You missed this one before");
  await screen.tap("Show answer");
  await screen.tap("Got it");
  expect(screen.text()).toContain("Round finished");
  expect(getDecks()[0].cards[0].missed).toBe(true);
});

test("knowing a card at the first try clears its miss", async () => {
  store.set("decks", [
    {
      id: "d",
      name: "Spanish",
      cards: [
        { id: "1", front: "dog", back: "perro", missed: false },
        { id: "2", front: "cat", back: "gato", missed: true },
      ],
    },
  ]);
  const screen = await mount(Study, { id: "d", onlyMissed: true });
  await screen.tap("Show answer");
  expect(screen.text()).toContain("gato");
  await screen.tap("Got it");
  expect(screen.text()).toContain("Round finished");
  expect(getDecks()[0].cards[1].missed).toBe(false);
});

test("a missed card returns after three others", () => {
  expect(requeue(["a", "b", "c", "d", "e"])).toEqual(["b", "c", "d", "a", "e"]);
});
