import { test, expect, mount, store } from "graft";
import Main from "./screens/Main";
import Settings from "./screens/Settings";
import { getSessions, getTimer, nextPhase } from "./model";

test("the timer pauses, and a reset session is not counted", async () => {
  const screen = await mount(Main);
  await screen.tap("Start");
  await screen.wait(2000);
  await screen.tap("Pause");
  expect(screen.text()).toContain("Resume");
  expect(getTimer().run?.left).toBeLessThan(25 * 60000);
  await screen.tap("Reset");
  expect(screen.text()).toContain("25:00");
  expect(getSessions()).toHaveLength(0);
});

test("a session that ended while the app was closed is in the history", async () => {
  store.set("timer", {
    phase: "focus",
    done: 0,
    run: { minutes: 25, endsAt: Date.now() - 1000, left: 25 * 60000, task: "Essay" },
  });
  const screen = await mount(Main);
  await screen.wait(1000);
  expect(screen.text()).toContain("Short break");
  await screen.tap("History");
  expect(screen.text()).toContain("Essay");
  expect(getSessions()).toHaveLength(1);
});

test("settings are kept", async () => {
  const screen = await mount(Settings);
  await screen.set("Focus minutes", 50);
  expect(store.get("settings").focus).toBe(50);
});

test("the last session of a cycle earns a long break", () => {
  const rest = nextPhase({ phase: "focus", done: 3, run: null }, 4);
  expect(rest.phase).toBe("long");
  expect(nextPhase(rest, 4)).toEqual({ phase: "focus", done: 0, run: null });
});
