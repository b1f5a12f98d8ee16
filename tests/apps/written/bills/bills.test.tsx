import { test, expect, mount } from "graft";
import Main from "./screens/Main";
import { balances, debts, money } from "./model";

test("an expense makes a debt, and paying it back settles it", async () => {
  const screen = await mount(Main);
  await screen.set("New trip", "Rome");
  await screen.tap("Create");
  for (const name of ["Ana", "Ben"]) {
    await screen.set("Name", name);
    await screen.tap("Add person");
  }
  await screen.tap("Add expense");
  await screen.set("What for", "Dinner");
  await screen.set("Amount", 50);
  await screen.tap("Save");
  await screen.tap("Settle up");
  expect(screen.text()).toContain(money(2500));
  await screen.tap("Ben owes Ana");
  await screen.tap("OK");
  expect(screen.text()).toContain("All square");
});

test("an uneven split loses no cent", () => {
  const trip = {
    id: "t",
    name: "Rome",
    people: ["a", "b", "c"].map((id) => ({ id, name: id })),
    expenses: [{ id: "e", title: "Taxi", cents: 1000, paidBy: "a", sharedBy: ["a", "b", "c"] }],
  };
  expect(balances(trip)).toEqual({ a: 666, b: -333, c: -333 });
  expect(debts(trip)).toHaveLength(2);
});

test("someone who did not share an expense owes nothing", () => {
  const trip = {
    id: "t",
    name: "Rome",
    people: ["a", "b", "c"].map((id) => ({ id, name: id })),
    expenses: [{ id: "e", title: "Wine", cents: 1000, paidBy: "a", sharedBy: ["a", "b"] }],
  };
  expect(debts(trip)).toEqual([{ from: "b", to: "a", cents: 500 }]);
});
