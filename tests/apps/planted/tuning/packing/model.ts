import { useStored } from "graft";

export type Line = { name: string; quantity: number; category: string };
export type Item = Line & { id: string; packed: boolean };
export type Trip = { id: string; name: string; start: string; items: Item[] };
export type Template = { id: string; name: string; lines: Line[] };

export const OTHER = "Other";

export const useTrips = () => useStored<Trip[]>("trips", []);
export const useTemplates = () => useStored<Template[]>("templates", []);

// Reads "Clothes: 3x socks, hat". A heading applies until the next one.
export function parseLines(text: string): Line[] {
  const lines: Line[] = [];
  let category = OTHER;
  for (let part of text.split(/[\n,;]/)) {
    const colon = part.indexOf(":");
    if (colon >= 0) {
      category = part.slice(0, colon).trim() || OTHER;
      part = part.slice(colon + 1);
    }
    const entry = part.replace(/^\s*[-*•]?\s*(\[[ x]?\])?/, "").trim();
    if (!entry) continue;
    const counted = entry.match(/^(\d{1,2})\s*[x×]?\s+(.+)$/i);
    if (counted) lines.push({ name: counted[2], quantity: Math.max(1, Number(counted[1])), category });
    else lines.push({ name: entry, quantity: 1, category });
  }
  return lines;
}

export function toItems(lines: Line[]): Item[] {
  return lines.map((line) => ({ ...line, id: crypto.randomUUID(), packed: false }));
}

export function describe(line: Line): string {
  return line.quantity > 1 ? `${line.name} ×${line.quantity}` : line.name;
}

export function countdown(start: string, today: string): string {
  const days = Math.round(
    (new Date(start + "T12:00").getTime() - new Date(today + "T12:00").getTime()) / 86_400_000,
  );
  if (days < 0) return "Departed";
  return days === 0 ? "Leaves today" : days === 1 ? "Leaves tomorrow" : `Leaves in ${days} days`;
}
