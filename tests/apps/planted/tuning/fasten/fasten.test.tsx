import { test, expect, mount } from "graft";
import Main from "./screens/Main";
import Gewicht from "./screens/Gewicht";

test("ein beendetes Fasten steht im Verlauf", async () => {
  const screen = await mount(Main);
  await screen.tap("Fasten starten");
  await screen.wait(2 * 3_600_000);
  await screen.tap("Fasten beenden");
  await screen.tap("Verlauf");
  expect(screen.text()).toContain("2 Std. 0 Min.");
});

test("eingefügte Messwerte stehen in der Liste", async () => {
  const screen = await mount(Gewicht);
  await screen.tap("Liste einfügen");
  await screen.set("Messwerte", "03.01.2025 82,4\n10.01.2025 81,9");
  await screen.tap("Übernehmen");
  expect(screen.text()).toContain("03.01.2025");
  expect(screen.text()).toContain("10.01.2025");
});
