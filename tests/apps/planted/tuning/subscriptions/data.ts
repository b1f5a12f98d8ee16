import { collection, store } from "graft";

export type Cycle = "weekly" | "monthly" | "quarterly" | "yearly";

export type Subscription = {
  name: string;
  price: number;
  cycle: Cycle;
  /** Any day on which it is paid. Later due days are counted from it. */
  start: string;
  category: string;
  paused: boolean;
};

export type PriceChange = { subscriptionId: string; day: string; from: number; to: number };

export const subscriptions = collection<Subscription>("subscriptions");
export const priceChanges = collection<PriceChange>("priceChanges");

export const CATEGORIES = ["Streaming", "Home", "Health", "Software", "Other"];
export const CURRENCIES = ["EUR", "USD", "GBP", "CHF"];

export const CYCLES: Record<Cycle, { label: string; perYear: number }> = {
  weekly: { label: "Weekly", perYear: 52 },
  monthly: { label: "Monthly", perYear: 12 },
  quarterly: { label: "Quarterly", perYear: 4 },
  yearly: { label: "Yearly", perYear: 1 },
};

export function isCycle(text: string): text is Cycle {
  return Object.keys(CYCLES).includes(text);
}

export function perMonth(sub: Subscription): number {
  return (sub.price * CYCLES[sub.cycle].perYear) / 12;
}

export function monthlyTotal(subs: Subscription[]): number {
  return subs.reduce((sum, sub) => sum + perMonth(sub), 0);
}

export function money(amount: number): string {
  const currency = store.get("currency", "EUR") as string;
  return amount.toLocaleString(undefined, { style: "currency", currency });
}
