import { CYCLES, type Subscription } from "./data";

const toDate = (day: string) => new Date(day + "T12:00");
const pad = (n: number) => String(n).padStart(2, "0");
const toDay = (date: Date) => `${date.getFullYear()}-${pad(date.getMonth() + 1)}-${pad(date.getDate())}`;

export function isDay(text: string): boolean {
  return /^\d{4}-\d{2}-\d{2}$/.test(text) && toDay(toDate(text)) === text;
}

export function showDay(day: string): string {
  return toDate(day).toLocaleDateString(undefined, { day: "numeric", month: "short", year: "numeric" });
}

/** The nth payment after the start. The 31st becomes the last day of a shorter month. */
function payment(sub: Subscription, n: number): string {
  const date = toDate(sub.start);
  if (sub.cycle === "weekly") {
    date.setDate(date.getDate() + 7 * n);
    return toDay(date);
  }
  const month = date.getMonth() + (n * 12) / CYCLES[sub.cycle].perYear;
  const last = new Date(date.getFullYear(), month + 1, 0).getDate();
  return toDay(new Date(date.getFullYear(), month, Math.min(date.getDate(), last), 12));
}

export function upcoming(sub: Subscription, today: string, count: number): string[] {
  let n = 0;
  while (payment(sub, n) < today) n++;
  return Array.from({ length: count }, (_, i) => payment(sub, n + i));
}

export function nextDue(sub: Subscription, today: string): string {
  return upcoming(sub, today, 1)[0] ?? today;
}

export function dueText(day: string, today: string): string {
  const days = Math.round((toDate(day).getTime() - toDate(today).getTime()) / 86_400_000);
  if (days === 0) return "due today";
  if (days === 1) return "due tomorrow";
  return days <= 14 ? `due in ${days} days` : `due ${showDay(day)}`;
}
