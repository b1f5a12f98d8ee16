import { collection } from "graft";

export type Goal = { name: string; target: number; kind: string; deadline: string | null };
/** 引き出しは負の金額で記録する。 */
export type Deposit = { goalId: string; day: string; amount: number; memo: string };

export const goals = collection<Goal>("goals");
export const deposits = collection<Deposit>("deposits");

export const KINDS = [
  { value: "travel", label: "旅行", icon: "plane" },
  { value: "shopping", label: "買い物", icon: "shopping-bag" },
  { value: "reserve", label: "もしもの備え", icon: "umbrella" },
  { value: "other", label: "その他", icon: "piggy-bank" },
];

export function kindOf(value: string) {
  return KINDS.find((k) => k.value === value) ?? KINDS[3]!;
}

export function yen(amount: number): string {
  return `${Math.round(amount).toLocaleString(undefined)}円`;
}

export function dayText(day: string): string {
  const [y, m, d] = day.split("-").map(Number);
  return `${y}年${m}月${d}日`;
}

export function savedFor(goalId: string): number {
  return deposits.sum("amount", { goalId });
}

export function ratio(saved: number, target: number): number {
  return target > 0 ? Math.min(1, Math.max(0, saved / target)) : 0;
}

export function daysBetween(from: string, to: string): number {
  return Math.round((new Date(to + "T12:00").getTime() - new Date(from + "T12:00").getTime()) / 86400000);
}

export function paceText(left: number, deadline: string, today: string): string {
  const days = daysBetween(today, deadline);
  if (days < 0) return "期限を過ぎています";
  const months = Math.max(1, Math.round(days / 30));
  return `期限まで${days}日、毎月${yen(Math.ceil(left / months))}で達成できます`;
}

export function monthlyTotals(): { month: string; total: number }[] {
  const totals = new Map<string, number>();
  for (const d of deposits.query({ orderBy: "day" })) {
    const month = d.day.slice(0, 7);
    totals.set(month, (totals.get(month) ?? 0) + d.amount);
  }
  return [...totals].map(([month, total]) => ({ month, total }));
}
