import { results, tournaments, type Game } from "./data";

export type Match = {
  round: number;
  slot: number;
  a: string | null;
  b: string | null;
  bye: boolean;
  winnerId: string | null;
  games: Game[];
  resultId?: string;
};

/** Places the seeds so that the best two can meet only in the final. The top seeds get the byes. */
export function makeDraw(ids: string[]) {
  let order = [0];
  while (order.length < ids.length) {
    const size = order.length * 2;
    order = order.flatMap((seed) => [seed, size - 1 - seed]);
  }
  return order.map((seed) => ids[seed] ?? null);
}

export function bracket(tournamentId: string): Match[][] {
  const played = [...results.query({ where: { tournamentId } })];
  const rounds: Match[][] = [];
  let field = tournaments.get(tournamentId)?.draw ?? [];
  for (let round = 0; field.length > 1; round++) {
    const matches: Match[] = [];
    for (let slot = 0; slot < field.length / 2; slot++) {
      const a = field[slot * 2];
      const b = field[slot * 2 + 1];
      const bye = round === 0 && b === null;
      const result = played.find((r) => r.round === round && r.slot === slot);
      matches.push({
        round,
        slot,
        a,
        b,
        bye,
        winnerId: bye ? a : (result?.winnerId ?? null),
        games: result?.games ?? [],
        resultId: result?.id,
      });
    }
    rounds.push(matches);
    field = matches.map((match) => match.winnerId);
  }
  return rounds;
}

export const championOf = (rounds: Match[][]) => rounds[rounds.length - 1]?.[0].winnerId ?? null;

export function roundName(round: number, total: number) {
  return ["Final", "Semi-finals", "Quarter-finals"][total - 1 - round] ?? `Round ${round + 1}`;
}

/** The recorded results that depend on who won this match. */
export function laterResults(rounds: Match[][], round: number, slot: number) {
  return rounds.slice(round + 1).flatMap((matches, step) => matches[slot >> (step + 1)].resultId ?? []);
}

export function tally(games: Game[]): Game {
  const won = games.filter(([a, b]) => a > b).length;
  return [won, games.length - won];
}
