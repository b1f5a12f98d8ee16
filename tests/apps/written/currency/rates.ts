import { store } from "graft";

/** `perEuro` is what one euro buys of each currency; `date` is the day the rates were published. */
export type Rates = { date: string; fetchedAt: number; perEuro: Record<string, number> };

const FRESH_MS = 60 * 60 * 1000;

const NAMES: Record<string, string> = {
  AUD: "Australian dollar",
  BGN: "Bulgarian lev",
  BRL: "Brazilian real",
  CAD: "Canadian dollar",
  CHF: "Swiss franc",
  CNY: "Chinese yuan",
  CZK: "Czech koruna",
  DKK: "Danish krone",
  EUR: "Euro",
  GBP: "British pound",
  HKD: "Hong Kong dollar",
  HUF: "Hungarian forint",
  IDR: "Indonesian rupiah",
  ILS: "Israeli shekel",
  INR: "Indian rupee",
  ISK: "Icelandic króna",
  JPY: "Japanese yen",
  KRW: "South Korean won",
  MXN: "Mexican peso",
  MYR: "Malaysian ringgit",
  NOK: "Norwegian krone",
  NZD: "New Zealand dollar",
  PHP: "Philippine peso",
  PLN: "Polish złoty",
  RON: "Romanian leu",
  SEK: "Swedish krona",
  SGD: "Singapore dollar",
  THB: "Thai baht",
  TRY: "Turkish lira",
  USD: "US dollar",
  ZAR: "South African rand",
};
const WHOLE = ["IDR", "ISK", "JPY", "KRW"];

export const nameOf = (code: string) => NAMES[code] ?? code;
export const savedRates = () => store.get<Rates | null>("rates", null);
export const isFresh = (rates: Rates | null) => !!rates && Math.abs(Date.now() - rates.fetchedAt) < FRESH_MS;

/** Fetches and saves the whole table, so that every pair works offline. A failure keeps the old one. */
export async function refreshRates(): Promise<Rates> {
  const response = await fetch("https://api.frankfurter.app/latest");
  if (!response.ok) throw new Error(`Status ${response.status}`);
  const body = await response.json();
  const perEuro: Record<string, number> = { EUR: 1 };
  for (const [code, rate] of Object.entries(body?.rates ?? {})) {
    if (typeof rate === "number" && rate > 0) perEuro[code] = rate;
  }
  if (typeof body?.date !== "string" || Object.keys(perEuro).length < 2)
    throw new Error("No rates in the answer");
  const rates = { date: body.date, fetchedAt: Date.now(), perEuro };
  store.set("rates", rates);
  return rates;
}

export function convert(rates: Rates, amount: number | null, from: string, to: string): number | null {
  if (amount === null) return null;
  const result = (amount * rates.perEuro[to]) / rates.perEuro[from];
  return Number.isFinite(result) ? result : null;
}

export function money(value: number | null, code: string): string {
  if (value === null) return "–";
  const digits = WHOLE.includes(code) ? 0 : 2;
  return `${value.toLocaleString(undefined, { minimumFractionDigits: digits, maximumFractionDigits: digits })} ${code}`;
}

export function rateText(rate: number): string {
  return rate.toLocaleString(undefined, { maximumFractionDigits: rate < 0.01 ? 7 : 4 });
}

export function dayText(day: string): string {
  const date = new Date(day + "T12:00");
  if (Number.isNaN(date.getTime())) return day;
  return date.toLocaleDateString(undefined, { day: "numeric", month: "short", year: "numeric" });
}
