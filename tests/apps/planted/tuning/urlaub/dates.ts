export const noon = (day: string) => new Date(day + "T12:00");
const pad = (n: number) => String(n).padStart(2, "0");
const toDay = (d: Date) => `${d.getFullYear()}-${pad(d.getMonth() + 1)}-${pad(d.getDate())}`;

export const showDay = (day: string) => day.split("-").reverse().join(".");
export const showSpan = (from: string, to: string) =>
  from === to ? showDay(from) : `${showDay(from)} bis ${showDay(to)}`;
export const showDays = (n: number) => (n === 1 ? "1 Tag" : `${n.toLocaleString()} Tage`);
export const length = (from: string, to: string) =>
  Math.round((noon(to).getTime() - noon(from).getTime()) / 86400000) + 1;

export function workdays(from: string, to: string, free: Set<string>) {
  const days: string[] = [];
  const end = noon(to);
  for (const date = noon(from); date <= end; date.setDate(date.getDate() + 1)) {
    if (date.getDay() !== 0 && date.getDay() !== 6 && !free.has(toDay(date))) days.push(toDay(date));
  }
  return days;
}

/** Reads a line such as "03.10.2026 Tag der Einheit". */
export function parseHoliday(line: string) {
  const match = line.match(/^(\d\d?)\.(\d\d?)\.(\d{4})(?:[\s;,]+(.*))?$/);
  if (!match) return null;
  const day = `${match[3]}-${pad(Number(match[2]))}-${pad(Number(match[1]))}`;
  if (toDay(noon(day)) !== day) return null;
  return { day, name: match[4]?.trim() || "Feiertag" };
}
