const two = (n: number) => String(n).padStart(2, "0");

export function formatKm(km: number) {
  return `${km.toLocaleString(undefined, { maximumFractionDigits: 1 })} km`;
}

export function formatTime(total: number) {
  const whole = Math.round(total);
  const h = Math.floor(whole / 3600);
  const m = Math.floor((whole % 3600) / 60);
  return h > 0 ? `${h}:${two(m)}:${two(whole % 60)}` : `${m}:${two(whole % 60)}`;
}

export function formatPace(seconds: number, km: number) {
  return `${formatTime(seconds / km)} /km`;
}

export function formatDay(day: string) {
  return new Date(day + "T12:00").toLocaleDateString(undefined, {
    day: "numeric",
    month: "short",
    year: "numeric",
  });
}

export function addDays(day: string, count: number) {
  const date = new Date(day + "T12:00");
  date.setDate(date.getDate() + count);
  return `${date.getFullYear()}-${two(date.getMonth() + 1)}-${two(date.getDate())}`;
}

export function mondayOf(day: string) {
  return addDays(day, -((new Date(day + "T12:00").getDay() + 6) % 7));
}
