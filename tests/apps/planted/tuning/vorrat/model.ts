export type Place = { id: string; name: string };
export type Item = {
  id: string;
  name: string;
  amount: number;
  unit: string;
  placeId: string;
  bestBefore: string | null;
};

export const UNITS = ["Stück", "Packung", "g", "kg", "l"];
export const DEFAULT_PLACES: Place[] = [
  { id: "fridge", name: "Kühlschrank" },
  { id: "freezer", name: "Gefrierfach" },
  { id: "shelf", name: "Regal" },
];

export function daysLeft(day: string, today: string): number {
  return Math.round((new Date(day + "T12:00").getTime() - new Date(today + "T12:00").getTime()) / 86_400_000);
}

export function expiryText(item: Item, today: string): string {
  if (!item.bestBefore) return "ohne Datum";
  const days = daysLeft(item.bestBefore, today);
  if (days < 0) return "abgelaufen";
  if (days === 0) return "läuft heute ab";
  if (days === 1) return "noch 1 Tag";
  if (days <= 14) return `noch ${days} Tage`;
  return `bis ${item.bestBefore.split("-").reverse().join(".")}`;
}

export function amountText(entry: { amount: number; unit: string }): string {
  return `${String(entry.amount).replace(".", ",")} ${entry.unit}`;
}

export function byExpiry(a: Item, b: Item): number {
  return (a.bestBefore ?? "9999").localeCompare(b.bestBefore ?? "9999") || a.name.localeCompare(b.name);
}
