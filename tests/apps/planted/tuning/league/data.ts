import { collection, store } from "graft";

export type Player = { name: string };
/** Games won by the home player and by the away player. */
export type Score = [number, number];
export type Match = { round: number; home: string; away: string; score: Score | null };
export type Season = { number: number; champion: string; points: number; day: string };

export const players = collection<Player>("players");
export const matches = collection<Match>("matches");
export const seasons = collection<Season>("seasons");

export function nameOf(id: string): string {
  return players.get(id)?.name ?? "Former player";
}

export function findPlayer(name: string) {
  return [...players.query()].find((p) => p.name.toLowerCase() === name.trim().toLowerCase());
}

export function seasonNumber(): number {
  return store.get("season", 1);
}

/** Everyone meets everyone once, by the circle method. With an odd number, one player rests each round. */
export function drawFixtures() {
  const ring: (string | null)[] = players.query({ orderBy: "name" }).map((p) => p.id);
  if (ring.length % 2 === 1) ring.push(null);
  for (let round = 1; round < ring.length; round++) {
    for (let i = 0; i < ring.length / 2; i++) {
      const home = ring[i];
      const away = ring[ring.length - 1 - i];
      if (home && away) matches.add({ round, home, away, score: null });
    }
    ring.splice(1, 0, ring.pop() ?? null);
  }
}

export function clearFixtures() {
  for (const match of [...matches.query()]) matches.remove(match.id);
}

export type Standing = {
  id: string;
  name: string;
  played: number;
  won: number;
  lost: number;
  diff: number;
  points: number;
};

/** Two points for a win and one for a loss, as in table tennis. Ties go by game difference. */
export function standings(): Standing[] {
  const table = new Map<string, Standing>();
  for (const p of players.query())
    table.set(p.id, { id: p.id, name: p.name, played: 0, won: 0, lost: 0, diff: 0, points: 0 });
  function count(id: string, mine: number, theirs: number) {
    const row = table.get(id);
    if (!row) return;
    row.played++;
    row.diff += mine - theirs;
    if (mine > theirs) row.won++;
    else row.lost++;
    row.points = row.won * 2 + row.lost;
  }
  for (const match of matches.query()) {
    if (!match.score) continue;
    const [home, away] = match.score;
    count(match.home, home, away);
    count(match.away, away, home);
  }
  return [...table.values()].sort(
    (a, b) => b.points - a.points || b.diff - a.diff || a.name.localeCompare(b.name),
  );
}

/** Everyone who is level at the top shares the title. */
export function leaders(table: Standing[]): Standing[] {
  const top = table[0];
  return top ? table.filter((row) => row.points === top.points && row.diff === top.diff) : [];
}
