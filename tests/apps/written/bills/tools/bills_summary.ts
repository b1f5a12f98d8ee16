import { tool, store, expect, ToolError } from "graft";
import { debts, getTrips, nameOf, total } from "../model";

export default tool({
  description: "Tell what a trip has cost, and who owes whom.",
  parameters: {
    type: "object",
    properties: { trip: { type: "string", description: "The trip's name. The newest if left out." } },
  },
  async run({ trip: name }) {
    const trips = getTrips();
    const wanted = String(name ?? "")
      .trim()
      .toLowerCase();
    const trip = wanted ? trips.find((other) => other.name.toLowerCase() === wanted) : trips[0];
    if (!trip)
      throw new ToolError(
        `No such trip. The trips are: ${trips.map((other) => other.name).join(", ") || "none"}`,
      );
    return {
      trip: trip.name,
      total: total(trip) / 100,
      debts: debts(trip).map(({ from, to, cents }) => ({
        from: nameOf(trip, from),
        to: nameOf(trip, to),
        amount: cents / 100,
      })),
    };
  },
  async selftest(run) {
    store.set("trips", [
      {
        id: "t",
        name: "Rome",
        people: [
          { id: "a", name: "Ana" },
          { id: "b", name: "Ben" },
        ],
        expenses: [{ id: "e", title: "Taxi", cents: 3000, paidBy: "a", sharedBy: ["a", "b"] }],
      },
    ]);
    expect(await run({ trip: "rome" })).toEqual({
      trip: "Rome",
      total: 30,
      debts: [{ from: "Ben", to: "Ana", amount: 15 }],
    });
  },
});
