export type Line = { day: string; amount: number; memo: string };

function parseDay(word: string, today: string): string | null {
  const m = word.match(/^(?:(\d{4})[/-])?(\d{1,2})[/-](\d{1,2})$/);
  if (!m) return null;
  const year = Number(m[1] ?? today.slice(0, 4));
  const month = Number(m[2]);
  const date = Number(m[3]);
  if (new Date(year, month - 1, date).getMonth() !== month - 1) return null;
  return `${year}-${String(month).padStart(2, "0")}-${String(date).padStart(2, "0")}`;
}

function parseAmount(word: string): number | null {
  const m = word.replace(/[,¥円]/g, "").match(/^(-?\d+(?:\.\d+)?)(万)?$/);
  if (!m) return null;
  return Math.round(Number(m[1]) * (m[2] ? 10000 : 1)) || null;
}

/** 1行は「日付 金額 メモ」。日付とメモは省略できる。 */
export function parseLines(text: string, today: string): { good: Line[]; bad: string[] } {
  const good: Line[] = [];
  const bad: string[] = [];
  for (const raw of text.split("\n")) {
    const line = raw.normalize("NFKC").trim();
    if (!line) continue;
    const words = line.split(/\s+/);
    const day = parseDay(words[0] ?? "", today);
    if (day) words.shift();
    const amount = parseAmount(words[0] ?? "");
    if (amount === null) bad.push(line);
    else good.push({ day: day ?? today, amount, memo: words.slice(1).join(" ") });
  }
  return { good, bad };
}
