import type { Song } from "./data";

export function formatLength(seconds: number) {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** Reads "3:45", or "4" for whole minutes. */
export function parseLength(text: string): number | null {
  const match = text.trim().match(/^(\d{1,2})(?::([0-5]\d))?$/);
  if (!match) return null;
  return Number(match[1]) * 60 + Number(match[2] ?? 0);
}

export function formatDay(day: string) {
  return new Date(day + "T12:00").toLocaleDateString(undefined, {
    day: "numeric",
    month: "short",
    year: "numeric",
  });
}

/** Reads lines of "title, length, key". The key may be left out. */
export function parseSongs(text: string) {
  const found: Song[] = [];
  const unread: string[] = [];
  for (const line of text.split("\n")) {
    if (!line.trim()) continue;
    const [title, length = "", key = ""] = line
      .replace(/^\s*\d+[.)]\s+/, "")
      .split(/[,\t]/)
      .map((part) => part.trim());
    const seconds = parseLength(length);
    if (title && seconds !== null) found.push({ title, key, seconds, notes: "" });
    else unread.push(line.trim());
  }
  return { found, unread };
}
