import { DEFAULT_MONTHS, type Purchase } from "./data";
import { makeDay } from "./dates";

function readDay(text: string) {
  const iso = text.match(/^(\d{4})-(\d{1,2})-(\d{1,2})$/);
  if (iso) return makeDay(Number(iso[1]), Number(iso[2]), Number(iso[3]));
  const dotted = text.match(/^(\d{1,2})\.(\d{1,2})\.(\d{4})$/);
  return dotted ? makeDay(Number(dotted[3]), Number(dotted[2]), Number(dotted[1])) : null;
}

function readMonths(text: string) {
  if (!text) return DEFAULT_MONTHS;
  const match = text.match(/^(\d+)\s*(y|years?|m|months?)?$/i);
  if (!match) return null;
  const months = Number(match[1]) * (match[2]?.toLowerCase().startsWith("y") ? 12 : 1);
  return months >= 1 && months <= 360 ? months : null;
}

function readPrice(text: string) {
  const match = text.replace(/[€\s]/g, "").match(/^(\d[\d.,]*?)(?:[.,](\d{1,2}))?$/);
  return match ? Number(`${match[1].replace(/[.,]/g, "")}.${match[2] ?? "0"}`) : null;
}

export function parse(text: string, today: string) {
  const found: Purchase[] = [];
  const rejected: { line: string; reason: string }[] = [];
  for (const line of text.split("\n").filter((l) => l.trim())) {
    const [name, day = "", length = "", cost = "", shop = ""] = line
      .split(/[;\t]/)
      .map((cell) => cell.trim());
    const bought = readDay(day);
    const months = readMonths(length);
    const price = readPrice(cost);
    if (!name) rejected.push({ line, reason: "The name is missing" });
    else if (!bought || bought > today)
      rejected.push({ line, reason: "The date is unclear or in the future" });
    else if (months === null) rejected.push({ line, reason: "The warranty length is unclear" });
    else if (cost && price === null) rejected.push({ line, reason: "The price is unclear" });
    else found.push({ name, shop, category: "Other", price, bought, months, receipt: "" });
  }
  return { found, rejected };
}
