import { collection, store } from "graft";

export type Payment = "Cash" | "Card";
export type Owner = { name: string; phone: string };
// Amounts are whole cents. An empty ownerId means that the thing is the stall holder's own.
export type Item = { name: string; price: number; ownerId: string; sold: boolean };
export type Sale = {
  itemId: string;
  name: string;
  ownerId: string;
  amount: number;
  payment: Payment;
  day: string;
};

export const owners = collection<Owner>("owners");
export const items = collection<Item>("items");
export const sales = collection<Sale>("sales");

export const EURO = { style: "currency", currency: "EUR" } as const;

export function money(cents: number) {
  return (cents / 100).toLocaleString(undefined, EURO);
}

export function dayLabel(day: string) {
  return new Date(day + "T12:00").toLocaleDateString(undefined, {
    weekday: "short",
    day: "numeric",
    month: "short",
  });
}

export function ownerName(id: string) {
  return id ? (owners.get(id)?.name ?? "Former owner") : "Me";
}

export function ownerOptions() {
  return [
    { label: "Me", value: "" },
    ...owners.query({ orderBy: "name" }).map((o) => ({ label: o.name, value: o.id })),
  ];
}

export function findOwner(name: string) {
  return [...owners.query()].find((o) => o.name.toLowerCase() === name.toLowerCase());
}

/** What an owner gets once the stall has kept its share. */
export function payout(ownerId: string) {
  const gross = sales.sum("amount", { ownerId });
  const fee = Math.round((gross * store.get<number>("commission", 10)) / 100);
  return { gross, fee, net: gross - fee };
}

export function undoSale(id: string) {
  const sale = sales.get(id);
  if (!sale) return;
  if (items.get(sale.itemId)) items.update(sale.itemId, { sold: false });
  sales.remove(id);
}
