import { expect, mockFetch, mount, store, test } from "graft";
import Main from "./screens/Main";
import Search from "./screens/Search";
import { FORECAST_URL, SEARCH_URL } from "./service";

const OSLO = { id: 1, name: "Oslo", country: "Norway", latitude: 59.9, longitude: 10.7 };
const ANSWER = {
  current: { weather_code: 61, temperature_2m: 10.2, apparent_temperature: 7.6 },
  daily: {
    time: ["2026-03-29", "2026-03-30"],
    weather_code: [61, 73],
    temperature_2m_min: [3.1, -0.4],
    temperature_2m_max: [11.4, 2],
  },
};

test("a city is found, and its forecast is shown in either unit", async () => {
  mockFetch(SEARCH_URL, { results: [OSLO] });
  mockFetch(FORECAST_URL, ANSWER);
  const screen = await mount(Main);
  await screen.tap("Choose a city");
  await screen.set("City", "Osl");
  await screen.wait(1000);
  await screen.tap("Oslo");
  await screen.set("Unit", "°C");
  expect(screen.text()).toContain("Rain, feels like 8°");
  expect(screen.text()).toContain("Snow · 0° to 2°");
  await screen.set("Unit", "°F");
  expect(screen.text()).toContain("Rain, feels like 46°");
});

test("the last forecast stays when the service fails", async () => {
  store.set("city", OSLO);
  mockFetch(FORECAST_URL, ANSWER);
  const screen = await mount(Main);
  mockFetch(FORECAST_URL, "Down for repairs", { status: 503 });
  await screen.tap("Refresh");
  expect(screen.text()).toContain("This is its last forecast");
  expect(screen.text()).toContain("Rain, feels like");
});

test("offline with no forecast, it offers to try again", async () => {
  store.set("city", OSLO);
  const screen = await mount(Main);
  mockFetch(FORECAST_URL, ANSWER);
  await screen.tap("Try again");
  expect(screen.text()).toContain("Rain, feels like");
});

test("a search tells being offline from finding nothing", async () => {
  const screen = await mount(Search);
  await screen.set("City", "Atlantis");
  await screen.wait(1000);
  expect(screen.text()).toContain("The search failed");
  mockFetch(SEARCH_URL, {});
  await screen.tap("Try again");
  await screen.wait(1000);
  expect(screen.text()).toContain("No such place");
});
