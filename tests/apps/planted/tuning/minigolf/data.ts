import { collection } from "graft";

export const MAX_STROKES = 7;

export type Hole = { name: string; par: number };
export type Course = { name: string; holes: Hole[] };
export type Player = { name: string; strokes: number[] };
/** A round has its own copy of the holes, so a course can change or go. */
export type Round = {
  course: string;
  holes: Hole[];
  players: Player[];
  hole: number;
  started: number;
  done: boolean;
};

export const courses = collection<Course>("courses");
export const rounds = collection<Round>("rounds");

export const sum = (values: number[]) => values.reduce((a, b) => a + b, 0);
export const parOf = (holes: Hole[]) => sum(holes.map((hole) => hole.par));
const lines = (text: string) =>
  text
    .split("\n")
    .map((line) => line.trim())
    .filter(Boolean);

/** Reads lines such as "Windmill, 3". A hole without a par gets 2. */
export function parseHoles(text: string): Hole[] {
  return lines(text).map((line) => {
    const match = line.match(/^(.+?)\s*[,;\t]\s*([1-7])$/);
    return { name: match?.[1] ?? line, par: Number(match?.[2] ?? 2) };
  });
}

export function holesText(holes: Hole[]): string {
  return holes.map((hole) => `${hole.name}, ${hole.par}`).join("\n");
}

export function parsePlayers(text: string): string[] {
  return [...new Set(lines(text.replace(/,/g, "\n")))];
}

export function standings(round: Round): { name: string; total: number }[] {
  return round.players
    .map((p) => ({ name: p.name, total: sum(p.strokes) }))
    .sort((a, b) => a.total - b.total);
}

export function winners(round: Round): string[] {
  const table = standings(round);
  return table.filter((row) => row.total === table[0]?.total).map((row) => row.name);
}

export function verdict(round: Round): string {
  const names = winners(round);
  return names.length > 1 ? `Tie: ${names.join(" and ")}` : `${names.join("")} wins`;
}

export function toPar(difference: number): string {
  return difference === 0 ? "par" : difference > 0 ? `+${difference}` : String(difference);
}
