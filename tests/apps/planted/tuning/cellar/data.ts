import { collection } from "graft";

export const KINDS = ["Red", "White", "Sparkling", "Beer"];

export type Wine = {
  name: string;
  kind: string;
  vintage: number | null;
  stock: number;
  price: number | null;
  from: number | null;
  until: number | null;
};
export type Tasting = { wineId: string; day: string; stars: number; note: string };

export const wines = collection<Wine>("wines");
export const tastings = collection<Tasting>("tastings");

export function wineTitle(wine: Wine): string {
  return `${wine.name} ${wine.vintage ?? "NV"}`;
}

export function readiness(wine: Wine, year: number): string {
  if (wine.from !== null && year < wine.from) return `Hold until ${wine.from}`;
  if (wine.until === null) return "Ready";
  if (year > wine.until) return "Past its best";
  return year === wine.until ? "Drink this year" : `Drink by ${wine.until}`;
}

export function money(amount: number): string {
  return amount.toLocaleString(undefined, { style: "currency", currency: "EUR" });
}

export function showDay(day: string): string {
  return new Date(day + "T12:00").toLocaleDateString(undefined, {
    day: "numeric",
    month: "short",
    year: "numeric",
  });
}

/** Reads lines of "name; vintage; bottles; kind". Only the name is required. */
export function parseWines(text: string): { found: Wine[]; skipped: string[] } {
  const found: Wine[] = [];
  const skipped: string[] = [];
  for (const line of text
    .split("\n")
    .map((l) => l.trim())
    .filter(Boolean)) {
    const [name = "", year = "", count = "", type = ""] = line.split(/[;\t]/).map((part) => part.trim());
    const stock = count ? Number(count) : 1;
    if (!name || !Number.isInteger(stock) || stock < 0) {
      skipped.push(line);
      continue;
    }
    const vintage = /^\d{4}$/.test(year) ? Number(year) : null;
    const kind = KINDS.find((k) => k.toLowerCase() === type.toLowerCase()) ?? "Red";
    found.push({ name, kind, vintage, stock, price: null, from: null, until: null });
  }
  return { found, skipped };
}
