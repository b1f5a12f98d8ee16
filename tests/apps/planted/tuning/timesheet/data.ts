import { collection, store } from "graft";

export type Client = { name: string; rate: number };
export type Entry = { clientId: string; day: string; hours: number; note: string; billable: boolean };

export const clients = collection<Client>("clients");
export const entries = collection<Entry>("entries");

export const CURRENCIES = ["EUR", "USD", "GBP"];

export function money(amount: number): string {
  return amount.toLocaleString(undefined, { style: "currency", currency: store.get("currency", "EUR") });
}

export function hoursText(hours: number): string {
  return `${Math.round(hours * 100) / 100} h`;
}

export function dayText(day: string): string {
  return new Date(day + "T12:00").toLocaleDateString(undefined, { day: "numeric", month: "short" });
}

export function monthText(month: string): string {
  return new Date(month + "-01T12:00").toLocaleDateString(undefined, { month: "long", year: "numeric" });
}

export function shiftMonth(month: string, by: number): string {
  const date = new Date(month + "-01T12:00");
  date.setMonth(date.getMonth() + by);
  return `${date.getFullYear()}-${String(date.getMonth() + 1).padStart(2, "0")}`;
}

export function clientName(id: string): string {
  return clients.get(id)?.name ?? "Former client";
}

export function clientOptions() {
  return clients.query({ orderBy: "name" }).map((c) => ({ label: c.name, value: c.id }));
}

export type Total = { id: string; name: string; hours: number; amount: number };

export function monthTotals(month: string): Total[] {
  const totals = new Map<string, Total>();
  for (const entry of entries.query({
    where: { day: { gte: month + "-01", lt: shiftMonth(month, 1) + "-01" } },
  })) {
    const total = totals.get(entry.clientId) ?? {
      id: entry.clientId,
      name: clientName(entry.clientId),
      hours: 0,
      amount: 0,
    };
    total.hours += entry.hours;
    if (entry.billable) total.amount += entry.hours * (clients.get(entry.clientId)?.rate ?? 0);
    totals.set(entry.clientId, total);
  }
  return [...totals.values()].sort((a, b) => b.amount - a.amount);
}
