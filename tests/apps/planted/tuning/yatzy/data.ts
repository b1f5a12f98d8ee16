import { collection } from "graft";
import { total, type Scores } from "./rules";

/** A pasted game has no boxes, only each player's `final` score. */
export type Player = { name: string; scores: Scores; final?: number };
export type Game = { day: string; created: number; finished: boolean; players: Player[] };

export const games = collection<Game>("games");

export function points(player: Player): number {
  return player.final ?? total(player.scores);
}

export function ranking(game: Game): Player[] {
  return [...game.players].sort((a, b) => points(b) - points(a));
}

export function winners(game: Game): string[] {
  const best = Math.max(...game.players.map(points));
  return game.players.filter((player) => points(player) === best).map((player) => player.name);
}

export function hasDuplicates(names: string[]): boolean {
  return new Set(names.map((name) => name.toLowerCase())).size < names.length;
}

export function showDay(day: string): string {
  return new Date(day + "T12:00").toLocaleDateString(undefined, {
    day: "numeric",
    month: "short",
    year: "numeric",
  });
}
