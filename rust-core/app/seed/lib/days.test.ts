import { expect, test } from "graft";
import { addDays, isDay } from "./days";

test("days are counted across the end of a month", () => {
  expect(addDays("2026-04-02", -6)).toBe("2026-03-27");
});

test("only a real day, written in full, is a day", () => {
  expect(["2026-02-28", "2026-02-30", "2026-2-3", "Friday"].filter(isDay)).toEqual(["2026-02-28"]);
});
