// Days as `useToday` and `DatePicker` write them: "2026-03-29", in the phone's time zone.

export function dayOf(date: Date): string {
  const parts = [date.getFullYear(), date.getMonth() + 1, date.getDate()];
  return parts.map((part) => String(part).padStart(2, "0")).join("-");
}

export function addDays(day: string, count: number): string {
  const date = dateOf(day);
  date.setDate(date.getDate() + count);
  return dayOf(date);
}

export function formatDay(day: string, options: Intl.DateTimeFormatOptions): string {
  return dateOf(day).toLocaleDateString(undefined, options);
}

export function isDay(text: string): boolean {
  return dayOf(dateOf(text)) === text;
}

/** Without a time, `Date` would read the day as UTC. */
function dateOf(day: string): Date {
  return new Date(`${day}T12:00`);
}
