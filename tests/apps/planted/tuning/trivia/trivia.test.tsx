import { test, expect, mount, store } from "graft";
import Main from "./screens/Main";
import Questions from "./screens/Questions";

test("pasted lines become questions", async () => {
  const screen = await mount(Questions);
  await screen.set(
    "Paste questions",
    "Capital of Peru? | Lima | Quito\nLargest planet? | Jupiter | Mars | Venus",
  );
  await screen.tap("Add questions");
  expect(screen.text()).toContain("Largest planet?");
  expect(store.get("questions", [])).toHaveLength(2);
});

test("a right answer scores, and a wrong one costs a life", async () => {
  store.set("questions", [
    { id: "1", text: "Capital of Peru?", answer: "Lima", wrong: ["Quito"] },
    { id: "2", text: "Largest planet?", answer: "Jupiter", wrong: ["Mars"] },
  ]);
  const screen = await mount(Main);
  await screen.tap("Play");
  await screen.tap("Lima");
  await screen.tap("Next");
  await screen.tap("Mars");
  expect(screen.text()).toContain("100 points");
  expect(screen.text()).toContain("Lives: 2");
});
