export interface Birthday {
  month: number;
  day: number;
  year: number | null;
}

export const MONTHS = [
  "January",
  "February",
  "March",
  "April",
  "May",
  "June",
  "July",
  "August",
  "September",
  "October",
  "November",
  "December",
];

export function isValid({ month, day, year }: Birthday): boolean {
  if (year !== null && (!Number.isInteger(year) || year < 1900 || year > new Date().getFullYear()))
    return false;
  const date = new Date(year ?? 2000, month - 1, day);
  return date.getMonth() === month - 1 && date.getDate() === day;
}

// 29 February falls on 1 March in other years.
export function nextDate({ month, day }: Birthday, today: string): Date {
  const now = new Date(today + "T12:00");
  const date = new Date(now.getFullYear(), month - 1, day, 12);
  return date >= now ? date : new Date(now.getFullYear() + 1, month - 1, day, 12);
}

export function daysUntil(birthday: Birthday, today: string): number {
  return Math.round(
    (nextDate(birthday, today).getTime() - new Date(today + "T12:00").getTime()) / 86_400_000,
  );
}

export function countdown(days: number): string {
  return days === 0 ? "Today!" : days === 1 ? "Tomorrow" : `in ${days} days`;
}

export function describe(birthday: Birthday, today: string): string {
  const date = `${birthday.day} ${MONTHS[birthday.month - 1]}`;
  if (birthday.year === null) return date;
  return `${date}, turns ${nextDate(birthday, today).getFullYear() - birthday.year}`;
}

// Reads "1990-04-12", "12 April 1990" and "12 Apr".
export function parseBirthday(text: string): Birthday | null {
  const iso = text.match(/^(\d{4})-(\d{1,2})-(\d{1,2})$/);
  const words = text.match(/^(\d{1,2})\s+([a-z]{3,})(?:\s+(\d{4}))?$/i);
  let birthday: Birthday | null = null;
  if (iso) birthday = { year: Number(iso[1]), month: Number(iso[2]), day: Number(iso[3]) };
  if (words) {
    const month = MONTHS.findIndex((name) => name.toLowerCase().startsWith(words[2].toLowerCase())) + 1;
    birthday = { day: Number(words[1]), month, year: words[3] ? Number(words[3]) : null };
  }
  return birthday && isValid(birthday) ? birthday : null;
}
