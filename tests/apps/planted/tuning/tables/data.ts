import { collection } from "graft";

export type Question = { a: number; b: number };
/** `own` holds pasted questions, such as homework, which are asked before any others. */
export type Child = { name: string; tables: number[]; length: number; own: Question[] };
export type Round = {
  childId: string;
  at: number;
  right: number;
  total: number;
  seconds: number;
  missed: Question[];
};

export const children = collection<Child>("children");
export const rounds = collection<Round>("rounds");

export const show = (q: Question) => `${q.a} × ${q.b}`;

export function removeChild(id: string) {
  for (const round of [...rounds.query({ where: { childId: id } })]) rounds.remove(round.id);
  children.remove(id);
}

function shuffled<T>(items: T[]): T[] {
  return items
    .map((item) => ({ item, key: Math.random() }))
    .sort((x, y) => x.key - y.key)
    .map((x) => x.item);
}

export function makeQuestions(child: Child): Question[] {
  const pool = child.tables.flatMap((a) => Array.from({ length: 12 }, (_, i) => ({ a, b: i + 1 })));
  return [...child.own, ...shuffled(pool)].slice(0, child.length);
}

/** Reads one question a line, such as "7 x 8". */
export function parseQuestions(text: string) {
  const found: Question[] = [];
  const bad: string[] = [];
  for (const line of text
    .split("\n")
    .map((l) => l.trim())
    .filter(Boolean)) {
    const match = line.match(/^(\d{1,3})\s*[x×*]\s*(\d{1,3})\s*(=.*)?$/i);
    if (match) found.push({ a: Number(match[1]), b: Number(match[2]) });
    else bad.push(line);
  }
  return { found, bad };
}

export function accuracy(childId: string): string {
  const total = rounds.sum("total", { childId });
  return total === 0
    ? "No rounds yet"
    : `${Math.round((100 * rounds.sum("right", { childId })) / total)}% right`;
}

export function trickiest(childId: string): [string, number][] {
  const counts = new Map<string, number>();
  for (const round of rounds.query({ where: { childId }, orderBy: "at", desc: true, limit: 20 })) {
    for (const q of round.missed) counts.set(show(q), (counts.get(show(q)) ?? 0) + 1);
  }
  return [...counts].sort((x, y) => y[1] - x[1]).slice(0, 3);
}
