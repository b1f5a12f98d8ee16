const noon = (day: string) => new Date(day + "T12:00");
const pad = (n: number) => String(n).padStart(2, "0");
const toDay = (d: Date) => `${d.getFullYear()}-${pad(d.getMonth() + 1)}-${pad(d.getDate())}`;

export const showDay = (day: string) =>
  noon(day).toLocaleDateString(undefined, { day: "numeric", month: "short", year: "numeric" });
export const showKg = (kg: number) => `${kg.toLocaleString(undefined, { maximumFractionDigits: 2 })} kg`;
export const showMoney = (n: number) => n.toLocaleString(undefined, { style: "currency", currency: "EUR" });

export function daysLeft(shot: { last: string; months: number }, today: string) {
  const last = noon(shot.last);
  const due = new Date(last.getFullYear(), last.getMonth() + shot.months + 1, 0, 12);
  due.setDate(Math.min(last.getDate(), due.getDate()));
  return Math.round((due.getTime() - noon(today).getTime()) / 86400000);
}

export function dueText(days: number) {
  if (days === 0) return "Due today";
  const span = Math.abs(days) === 1 ? "1 day" : `${Math.abs(days)} days`;
  return days < 0 ? `${span} overdue` : `Due in ${span}`;
}

/** Reads lines such as "2025-03-01 12.4". */
export function parseWeights(text: string) {
  const good: { day: string; kg: number }[] = [];
  const bad: string[] = [];
  for (const line of text
    .split("\n")
    .map((l) => l.trim())
    .filter(Boolean)) {
    const match = line.match(/^(\d{4}-\d\d-\d\d)[\s;,]+(\d+(?:[.,]\d+)?)\s*(?:kg)?$/i);
    const day = match?.[1] ?? "";
    const kg = Number((match?.[2] ?? "").replace(",", "."));
    if (kg > 0 && kg < 2000 && toDay(noon(day)) === day) good.push({ day, kg });
    else bad.push(line);
  }
  return { good, bad };
}
