import type { Ingredient } from "./model";

const UNITS = ["g", "kg", "ml", "l", "tsp", "tbsp", "cup", "cups", "oz", "lb"];
const FRACTIONS: Record<string, string> = { "½": "1/2", "¼": "1/4", "¾": "3/4", "⅓": "1/3", "⅔": "2/3" };
const AMOUNT = /^(\d+\s+\d+\/[1-9]\d*|\d+\/[1-9]\d*|\d+(?:[.,]\d+)?)(?:\s+|(?=[a-z]))([^\d\s].*)$/i;

function parseAmount(text: string): number {
  return text.split(/\s+/).reduce((sum, part) => {
    const [top, bottom = "1"] = part.replace(",", ".").split("/");
    return sum + Number(top) / Number(bottom);
  }, 0);
}

function parseLine(line: string): Ingredient {
  const match = line.match(AMOUNT);
  if (!match) return { amount: null, unit: "", name: line };
  const amount = parseAmount(match[1]);
  const [first, ...rest] = match[2].split(/\s+/);
  if (rest.length > 0 && UNITS.includes(first.toLowerCase())) {
    return { amount, unit: first.toLowerCase(), name: rest.join(" ") };
  }
  return { amount, unit: "", name: match[2] };
}

export function parseIngredients(text: string): Ingredient[] {
  return text
    .replace(/[½¼¾⅓⅔]/g, (sign) => ` ${FRACTIONS[sign]}`)
    .split(/[\n;]/)
    .map((line) => line.replace(/^\s*[-*•]/, "").trim())
    .filter((line) => line !== "")
    .map(parseLine);
}

export function formatIngredient({ amount, unit, name }: Ingredient): string {
  if (amount === null) return name;
  return [String(Math.round(amount * 100) / 100), unit, name].filter(Boolean).join(" ");
}
