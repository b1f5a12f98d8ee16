import { useStored } from "graft";

export type Category = { id: string; name: string };
export type Entry = { id: string; date: string; memo: string; amount: number; categoryId: string };

export const OTHER: Category = { id: "other", name: "その他" };
const DEFAULT_CATEGORIES: Category[] = [
  { id: "food", name: "食費" },
  { id: "daily", name: "日用品" },
  { id: "transport", name: "交通費" },
  OTHER,
];

export const useEntries = () => useStored<Entry[]>("entries", []);
export const useCategories = () => useStored<Category[]>("categories", DEFAULT_CATEGORIES);
export const useBudget = () => useStored<number | null>("budget", null);

export function yen(amount: number): string {
  return `${amount.toLocaleString()}円`;
}

export function total(entries: Entry[]): number {
  return entries.reduce((sum, entry) => sum + entry.amount, 0);
}

export function categoryName(categories: Category[], id: string): string {
  return categories.find((category) => category.id === id)?.name ?? OTHER.name;
}

export function shiftMonth(month: string, by: number): string {
  const [year, number] = month.split("-").map(Number);
  const date = new Date(year, number - 1 + by, 1);
  return `${date.getFullYear()}-${String(date.getMonth() + 1).padStart(2, "0")}`;
}

export function monthLabel(month: string): string {
  const [year, number] = month.split("-").map(Number);
  return `${year}年${number}月`;
}

export function dayLabel(date: string): string {
  const [, month, day] = date.split("-").map(Number);
  return `${month}月${day}日`;
}
