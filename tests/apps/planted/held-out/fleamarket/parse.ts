export type Line = { name: string; price: number; owner: string };

function parsePrice(text: string) {
  const match = text.match(/^€?\s*(\d+(?:[.,]\d{1,2})?)\s*€?$/);
  return match ? Math.round(Number(match[1].replace(",", ".")) * 100) : null;
}

/** Reads lines of "name; price; owner". The owner may be left out, and tabs do as well as semicolons. */
export function parseList(text: string) {
  const lines: Line[] = [];
  const skipped: string[] = [];
  for (const raw of text.split("\n")) {
    if (!raw.trim()) continue;
    const [name, priceText = "", owner = ""] = raw.split(/[;\t]/).map((part) => part.trim());
    const price = parsePrice(priceText);
    if (!name || price === null) skipped.push(raw.trim());
    else lines.push({ name, price, owner: owner.toLowerCase() === "me" ? "" : owner });
  }
  return { lines, skipped };
}
