import { store } from "graft";

export type Person = { id: string; name: string };
/** A repayment is an expense that the debtor pays on behalf of the creditor alone. */
export type Expense = {
  id: string;
  title: string;
  cents: number;
  paidBy: string;
  sharedBy: string[];
  repayment?: boolean;
};
export type Trip = { id: string; name: string; people: Person[]; expenses: Expense[] };
export type Debt = { from: string; to: string; cents: number };

export const getTrips = () => store.get<Trip[]>("trips", []);

export function updateTrip(id: string, change: (trip: Trip) => Trip) {
  store.set(
    "trips",
    getTrips().map((trip) => (trip.id === id ? change(trip) : trip)),
  );
}

export const money = (cents: number) =>
  (cents / 100).toLocaleString(undefined, { minimumFractionDigits: 2, maximumFractionDigits: 2 });

export const nameOf = (trip: Trip, id: string) =>
  trip.people.find((person) => person.id === id)?.name ?? "Someone";

export const total = (trip: Trip) =>
  trip.expenses.reduce((sum, expense) => sum + (expense.repayment ? 0 : expense.cents), 0);

/** Cents by person: above zero they get money back, below zero they owe. */
export function balances(trip: Trip): Record<string, number> {
  const result: Record<string, number> = {};
  for (const person of trip.people) result[person.id] = 0;
  for (const { cents, paidBy, sharedBy } of trip.expenses) {
    if (sharedBy.length === 0) continue;
    result[paidBy] = (result[paidBy] ?? 0) + cents;
    const each = Math.floor(cents / sharedBy.length);
    const spare = cents - each * sharedBy.length;
    sharedBy.forEach((id, index) => {
      result[id] = (result[id] ?? 0) - each - (index < spare ? 1 : 0);
    });
  }
  return result;
}

/** A short list of payments that leaves everybody even. */
export function debts(trip: Trip): Debt[] {
  const all = Object.entries(balances(trip));
  const side = (sign: number) =>
    all
      .map(([id, cents]) => ({ id, left: cents * sign }))
      .filter(({ left }) => left > 0)
      .sort((a, b) => b.left - a.left);
  const creditors = side(1);
  const result: Debt[] = [];
  for (const debtor of side(-1)) {
    for (const creditor of creditors) {
      const cents = Math.min(debtor.left, creditor.left);
      if (cents <= 0) continue;
      result.push({ from: debtor.id, to: creditor.id, cents });
      debtor.left -= cents;
      creditor.left -= cents;
    }
  }
  return result;
}
