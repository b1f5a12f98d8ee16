import { VARIETIES, findHive, type Harvest } from "./data";

function parseDay(text: string): string | null {
  const match = text.match(/^(\d{1,2})\.(\d{1,2})\.(\d{4}|\d{2})$/);
  if (!match) return null;
  const year = match[3].length === 2 ? "20" + match[3] : match[3];
  const day = `${year}-${match[2].padStart(2, "0")}-${match[1].padStart(2, "0")}`;
  return new Date(day + "T12:00").getDate() === Number(match[1]) ? day : null;
}

/** Liest "14.06.2025; Volk 1; 12,5; Raps". Gibt die Ernte zurück oder den Grund, warum es nicht geht. */
function parseLine(line: string): Harvest | string {
  const cells = line.split(/[;\t]/).map((cell) => cell.trim());
  if (cells.length < 3) return "Datum, Volk und Menge sind nötig";
  const day = parseDay(cells[0]);
  if (!day) return "Datum nicht erkannt";
  const hive = findHive(cells[1]);
  if (!hive) return "Volk nicht gefunden";
  const kg = Number(cells[2].replace(/\s*kg$/i, "").replace(",", "."));
  if (!Number.isFinite(kg) || kg <= 0) return "Menge nicht erkannt";
  const typed = cells[3] || VARIETIES[0];
  const variety = VARIETIES.find((v) => v.toLowerCase() === typed.toLowerCase()) ?? typed;
  return { hiveId: hive.id, day, kg, variety };
}

export function parseHarvests(text: string) {
  const rows: Harvest[] = [];
  const errors: { line: string; reason: string }[] = [];
  for (const line of text.split("\n").filter((l) => l.trim())) {
    const result = parseLine(line);
    if (typeof result === "string") errors.push({ line, reason: result });
    else rows.push(result);
  }
  return { rows, errors };
}
