export type ReceiptLine = { name: string; amount: number; unit: string };

const NOT_FOOD = /^(summe|gesamt|pfand|leergut|mwst|bar|karte|rückgeld|rabatt)\b/i;
const PRICE = /\s+-?\d+[,.]\d{2}\s*(€|EUR)?\s*[AB]?$/;

// Versteht "Butter 2,29 A", "2 x Milch 2,18" und "0,5 kg Äpfel 1,49".
function parseLine(line: string): ReceiptLine {
  const text = line.replace(PRICE, "");
  const count = text.match(/^(\d+)\s*x\s+(.+)$/i);
  if (count) return { name: count[2], amount: Number(count[1]), unit: "Stück" };
  const weight = text.match(/^(\d+(?:[,.]\d+)?)\s*(kg|g|l)\s+(.+)$/i);
  if (weight)
    return { name: weight[3], amount: Number(weight[1].replace(",", ".")), unit: weight[2].toLowerCase() };
  return { name: text, amount: 1, unit: "Stück" };
}

export function parseReceipt(text: string): ReceiptLine[] {
  return text
    .split(/[\n;]/)
    .map((line) => line.trim())
    .filter((line) => PRICE.test(line) && !NOT_FOOD.test(line))
    .map(parseLine);
}
