export type StatementLine = { date: string; memo: string; amount: number };

const LINE = /^(\d{4})[/-](\d{1,2})[/-](\d{1,2})[\s,]+(.+?)[\s,]+[¥￥]?(\d[\d,]*)円?$/;

// 全角の数字と記号を半角にそろえる
function halfWidth(text: string): string {
  return text.replace(/[０-９／，]/g, (char) => String.fromCharCode(char.charCodeAt(0) - 0xfee0));
}

function parseLine(line: string): StatementLine | null {
  const match = line.match(LINE);
  if (!match) return null;
  const [, year, month, day, memo, digits] = match;
  const check = new Date(Number(year), Number(month) - 1, Number(day));
  if (check.getMonth() !== Number(month) - 1) return null;
  const amount = Number(digits.replace(/,/g, ""));
  if (amount <= 0) return null;
  return { date: `${year}-${month.padStart(2, "0")}-${day.padStart(2, "0")}`, memo, amount };
}

export function parseStatement(text: string): { lines: StatementLine[]; skipped: number } {
  const rows = halfWidth(text)
    .split(/[\n;]/)
    .map((row) => row.trim())
    .filter(Boolean);
  const lines = rows.map(parseLine).filter((line): line is StatementLine => line !== null);
  return { lines, skipped: rows.length - lines.length };
}
