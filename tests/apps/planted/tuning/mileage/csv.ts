import type { Fill } from "./log";

export type CsvRow = Omit<Fill, "id">;

function parseDay(text: string): string | null {
  const day = text.replace(/^(\d{2})\.(\d{2})\.(\d{4})$/, "$3-$2-$1");
  if (!/^\d{4}-\d{2}-\d{2}$/.test(day)) return null;
  return new Date(day + "T12:00").getDate() === Number(day.slice(8)) ? day : null;
}

function parseRow(line: string): CsvRow | null {
  const cells = line.split(/[;\t]/.test(line) ? /[;\t]/ : ",").map((cell) => cell.replace(/"/g, "").trim());
  if (cells.length !== 4) return null;
  const date = parseDay(cells[0]);
  const [odometer, litres, cost] = cells
    .slice(1)
    .map((cell) => (cell ? Number(cell.replace(",", ".")) : NaN));
  if (!date || ![odometer, litres, cost].every((value) => Number.isFinite(value) && value >= 0)) return null;
  return litres > 0 ? { date, odometer, litres, cost } : null;
}

export function parseCsv(text: string): { rows: CsvRow[]; skipped: number } {
  const lines = text.split("\n").filter((line) => line.trim() && !/^\W*date/i.test(line));
  const rows = lines.map(parseRow).filter((row): row is CsvRow => row !== null);
  return { rows, skipped: lines.length - rows.length };
}
