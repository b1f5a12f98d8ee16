import { clients, type Entry } from "./data";

/** Reads "2.5", "2.5h" or "2:30". */
function parseHours(text: string): number | null {
  const clock = text.match(/^(\d+):([0-5]\d)$/);
  const hours = clock ? Number(clock[1]) + Number(clock[2]) / 60 : Number(text.replace(/\s*h$/i, ""));
  return hours > 0 && hours <= 24 ? hours : null;
}

/** Each line is: day (optional), client, hours, note (optional). */
export function parseLines(text: string, today: string): { good: Entry[]; bad: string[] } {
  const good: Entry[] = [];
  const bad: string[] = [];
  const known = [...clients.query()];
  for (const line of text.split("\n")) {
    if (!line.trim()) continue;
    const parts = line.split(/[,;\t]/).map((p) => p.trim());
    const day = /^\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01])$/.test(parts[0] ?? "") ? parts.shift()! : today;
    const [name = "", time = "", ...note] = parts;
    const client = known.find((c) => c.name.toLowerCase() === name.toLowerCase());
    const hours = parseHours(time);
    if (!client || hours === null) bad.push(line.trim());
    else good.push({ clientId: client.id, day, hours, note: note.join(", "), billable: true });
  }
  return { good, bad };
}
