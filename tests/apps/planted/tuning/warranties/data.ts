import { collection } from "graft";

export type Purchase = {
  name: string;
  shop: string;
  category: string;
  price: number | null;
  bought: string;
  months: number;
  receipt: string;
};
export type Claim = { purchaseId: string; day: string; problem: string; settled: boolean };

export const purchases = collection<Purchase>("purchases");
export const claims = collection<Claim>("claims");

export const CATEGORIES = ["Electronics", "Appliances", "Furniture", "Tools", "Other"];
export const DEFAULT_MONTHS = 24;
export const SOON_DAYS = 60;

export const money = (amount: number) =>
  amount.toLocaleString(undefined, { style: "currency", currency: "EUR" });

export function removePurchase(id: string) {
  for (const claim of [...claims.query({ where: { purchaseId: id } })]) claims.remove(claim.id);
  purchases.remove(id);
}
