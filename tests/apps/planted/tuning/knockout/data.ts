import { collection } from "graft";

export type Game = [number, number];
/** `draw` holds a player's id, or null for a bye, for each place in round one. It is empty until the start. */
export type Tournament = { name: string; day: string; bestOf: number; draw: (string | null)[] };
export type Player = { tournamentId: string; name: string; club: string; rating: number | null };
export type Result = { tournamentId: string; round: number; slot: number; winnerId: string; games: Game[] };

export const tournaments = collection<Tournament>("tournaments");
export const players = collection<Player>("players");
export const results = collection<Result>("results");

export const nameOf = (id: string | null) => (id ? (players.get(id)?.name ?? "Unknown") : "To be decided");
export const dayLabel = (day: string) =>
  new Date(day + "T12:00").toLocaleDateString(undefined, { day: "numeric", month: "short", year: "numeric" });

/** Strongest first. Players with no rating come last. */
export function seeded(tournamentId: string) {
  return [...players.query({ where: { tournamentId } })].sort(
    (a, b) => (b.rating ?? -1) - (a.rating ?? -1) || a.name.localeCompare(b.name),
  );
}

export function clearResults(tournamentId: string) {
  for (const result of [...results.query({ where: { tournamentId } })]) results.remove(result.id);
}

export function removeTournament(id: string) {
  clearResults(id);
  for (const player of seeded(id)) players.remove(player.id);
  tournaments.remove(id);
}
