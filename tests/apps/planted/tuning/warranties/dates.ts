import type { Purchase } from "./data";

const pad = (n: number) => String(n).padStart(2, "0");
const noon = (day: string) => new Date(day + "T12:00");
const dayFormat = new Intl.DateTimeFormat(undefined, { day: "numeric", month: "short", year: "numeric" });

export const showDay = (day: string) => dayFormat.format(noon(day));

export function makeDay(year: number, month: number, day: number) {
  if (year < 1970 || month < 1 || month > 12 || day < 1 || day > new Date(year, month, 0).getDate())
    return null;
  return `${year}-${pad(month)}-${pad(day)}`;
}

export function endOf(purchase: Pick<Purchase, "bought" | "months">) {
  const [year, month, day] = purchase.bought.split("-").map(Number);
  const last = new Date(year, month + purchase.months, 0);
  return `${last.getFullYear()}-${pad(last.getMonth() + 1)}-${pad(Math.min(day, last.getDate()))}`;
}

export function daysBetween(from: string, to: string) {
  return Math.round((noon(to).getTime() - noon(from).getTime()) / 86400000);
}

export function timeLeft(days: number) {
  if (days < 0) return "Expired";
  if (days === 0) return "Ends today";
  if (days === 1) return "1 day left";
  return days <= 90 ? `${days} days left` : `${Math.round(days / 30.44)} months left`;
}
