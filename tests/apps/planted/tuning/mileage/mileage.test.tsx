import { test, expect, mount } from "graft";
import Main from "./screens/Main";

test("pasted rows give the consumption", async () => {
  const screen = await mount(Main);
  await screen.tap("Paste CSV");
  await screen.set("CSV rows", "date,km,litres,cost\n2026-01-05,48000,40,70\n20.01.2026;48500;35,0;61,25");
  await screen.tap("Import");
  await screen.tap("Statistics");
  expect(screen.text()).toContain("7.0 l/100 km");
});
