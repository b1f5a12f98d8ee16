import { collection } from "graft";

export type Status = "idea" | "bought" | "given";
export type Person = { name: string; budget: number | null; notes: string };
export type Gift = {
  personId: string;
  title: string;
  occasion: string;
  price: number | null;
  status: Status;
};

export const people = collection<Person>("people");
export const gifts = collection<Gift>("gifts");

export const OCCASIONS = ["Birthday", "Christmas", "Anniversary", "Thank you", "Other"];
export const STATUS_LABELS: Record<Status, string> = { idea: "Idea", bought: "Bought", given: "Given" };
export const CURRENCY = { style: "currency", currency: "USD" } as const;

export function money(amount: number): string {
  return amount.toLocaleString(undefined, CURRENCY);
}

export function priceText(price: number | null): string {
  return price === null ? "No price" : money(price);
}

/** Ideas cost nothing until they are bought. */
export function spent(where: { personId?: string; occasion?: string } = {}): number {
  let total = 0;
  for (const gift of gifts.query({ where })) {
    if (gift.status !== "idea") total += gift.price ?? 0;
  }
  return total;
}

export function removePerson(id: string) {
  for (const gift of [...gifts.query({ where: { personId: id } })]) gifts.remove(gift.id);
  people.remove(id);
}

export function findPerson(name: string) {
  return [...people.query()].find((person) => person.name.toLowerCase() === name.toLowerCase());
}

export type Pasted = { name: string; title: string; price: number | null };

/** Reads lines such as "Mum, Scarf, 25". The price is optional. */
export function parseGifts(text: string): { found: Pasted[]; skipped: number } {
  const found: Pasted[] = [];
  let skipped = 0;
  for (const line of text.split("\n")) {
    if (!line.trim()) continue;
    const [name, title, ...rest] = line.split(/[,\t]/).map((part) => part.trim());
    if (!name || !title) {
      skipped++;
      continue;
    }
    const amount = parseFloat(rest.join("").replace(/[^\d.]/g, ""));
    found.push({ name, title, price: Number.isFinite(amount) ? amount : null });
  }
  return { found, skipped };
}
