import { collection } from "graft";

export type WordList = { name: string };
export type Word = { listId: string; text: string; hint: string };
export type Score = {
  listId: string;
  player: string;
  points: number;
  solved: number;
  total: number;
  day: string;
};

export const lists = collection<WordList>("lists");
export const words = collection<Word>("words");
export const scores = collection<Score>("scores");

export function bestScore(listId: string) {
  return scores.query({ where: { listId }, orderBy: "points", desc: true, limit: 1 }).at(0);
}

export function addWords(listId: string, entries: { text: string; hint: string }[]): number {
  let added = 0;
  for (const entry of entries) {
    if (words.count({ listId, text: entry.text }) > 0) continue;
    words.add({ listId, ...entry });
    added++;
  }
  return added;
}

export function removeList(listId: string) {
  for (const word of [...words.query({ where: { listId } })]) words.remove(word.id);
  for (const score of [...scores.query({ where: { listId } })]) scores.remove(score.id);
  lists.remove(listId);
}

export function formatDay(day: string): string {
  return new Date(day + "T12:00").toLocaleDateString(undefined, { day: "numeric", month: "short" });
}
