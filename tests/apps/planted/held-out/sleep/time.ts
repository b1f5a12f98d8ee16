const pad = (n: number) => String(n).padStart(2, "0");
const noon = (day: string) => new Date(day + "T12:00");

export function addDays(day: string, days: number): string {
  const date = noon(day);
  date.setDate(date.getDate() + days);
  return `${date.getFullYear()}-${pad(date.getMonth() + 1)}-${pad(date.getDate())}`;
}

export function mondayOf(day: string): string {
  return addDays(day, -((noon(day).getDay() + 6) % 7));
}

export function dayLabel(day: string): string {
  return noon(day).toLocaleDateString(undefined, { weekday: "short", day: "numeric", month: "short" });
}

export function weekday(day: string): string {
  return noon(day).toLocaleDateString(undefined, { weekday: "short" });
}

export function toMinutes(time: string): number {
  const [hours, minutes] = time.split(":").map(Number);
  return hours * 60 + minutes;
}

export function toClock(minutes: number): string {
  const whole = Math.round(minutes) % 1440;
  return `${pad(Math.floor(whole / 60))}:${pad(whole % 60)}`;
}

/** Minutes from one time of day to the next, across midnight if need be. */
export function span(from: string, to: string): number {
  return (toMinutes(to) - toMinutes(from) + 1440) % 1440;
}

export function duration(minutes: number): string {
  const whole = Math.round(minutes);
  return whole < 60 ? `${whole} min` : `${Math.floor(whole / 60)} h ${pad(whole % 60)} min`;
}
