import { test, expect, mount, mockFetch, store } from "graft";
import Main from "./screens/Main";
import { money, savedRates } from "./rates";

test("converts at live rates, swaps, and saves the rates", async () => {
  mockFetch("https://api.frankfurter.app/", {
    base: "EUR",
    date: "2026-01-05",
    rates: { USD: 1.25, GBP: 0.5 },
  });
  const screen = await mount(Main);
  await screen.set("Amount", 40);
  expect(screen.text()).toContain(money(50, "USD"));
  await screen.tap("Swap");
  expect(screen.text()).toContain(money(32, "EUR"));
  expect(savedRates()?.perEuro.GBP).toBe(0.5);
});

test("uses the saved rates while offline", async () => {
  store.set("rates", { date: "2026-01-05", fetchedAt: 0, perEuro: { EUR: 1, USD: 2 } });
  const screen = await mount(Main);
  await screen.set("Amount", 21);
  expect(screen.text()).toContain(money(42, "USD"));
  expect(screen.text()).toContain("Using saved rates");
});

test("explains itself when it has never been online", async () => {
  const screen = await mount(Main);
  expect(screen.text()).toContain("No rates yet");
});
