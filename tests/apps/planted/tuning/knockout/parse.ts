import { tally } from "./bracket";
import type { Game } from "./data";

/** Each line is "name, club, rating". Only the name is needed. */
export function parsePlayers(text: string, existing: string[]) {
  const seen = new Set(existing.map((name) => name.toLowerCase()));
  const rows: { name: string; club: string; rating: number | null }[] = [];
  for (const line of text.split("\n")) {
    const [name, ...rest] = line
      .replace(/^\s*\d+[.)]\s+/, "")
      .split(/[,\t]/)
      .map((part) => part.trim());
    if (!name || seen.has(name.toLowerCase())) continue;
    seen.add(name.toLowerCase());
    const rating = rest.find((part) => /^\d+$/.test(part));
    const club = rest.find((part) => part && part !== rating) ?? "";
    rows.push({ name, club, rating: rating ? Number(rating) : null });
  }
  return rows;
}

/** Reads scores such as "11-7", one a line or separated by commas. */
export function parseGames(text: string, bestOf: number): { games: Game[]; error?: string } {
  const need = Math.ceil(bestOf / 2);
  const games: Game[] = [];
  for (const part of text
    .split(/[\n,]/)
    .map((p) => p.trim())
    .filter(Boolean)) {
    const found = part.match(/^(\d+)\s*[-–:]\s*(\d+)$/);
    if (!found) return { games, error: `Write "${part}" like 11-7.` };
    const game: Game = [Number(found[1]), Number(found[2])];
    if (Math.max(...game) !== Math.max(11, Math.min(...game) + 2))
      return { games, error: `${part} is not a finished game: play to 11, and win by two.` };
    if (Math.max(...tally(games)) === need) return { games, error: `The match was over before ${part}.` };
    games.push(game);
  }
  if (Math.max(...tally(games)) < need) return { games, error: `One player must win ${need} of the games.` };
  return { games };
}
