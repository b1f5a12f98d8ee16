import { collection } from "graft";

export type Word = { kanji: string; readings: string[]; meaning: string; level: number; due: string };
export type Round = { at: number; correct: number; total: number; missed: string[] };

export const words = collection<Word>("words");
export const rounds = collection<Round>("rounds");

/** Days until the next review, for each level. */
const INTERVALS = [0, 1, 3, 7, 21];
export const LEVELS = ["未習得", "覚えかけ", "もう少し", "ほぼ習得", "習得済み"];

export function addDays(day: string, days: number) {
  const date = new Date(day + "T12:00");
  date.setDate(date.getDate() + days);
  const pad = (n: number) => String(n).padStart(2, "0");
  return `${date.getFullYear()}-${pad(date.getMonth() + 1)}-${pad(date.getDate())}`;
}

export function grade(id: string, right: boolean, today: string) {
  const word = words.get(id);
  if (!word) return;
  const level = right ? Math.min(word.level + 1, LEVELS.length - 1) : 0;
  words.update(id, { level, due: addDays(today, INTERVALS[level]) });
}

export function findWord(kanji: string) {
  return [...words.query({ where: { kanji }, limit: 1 })].at(0);
}

/** The words that are due, oldest first; when none is, those that come next. */
export function pickWords(today: string, limit: number) {
  const due = words.query({ where: { due: { lt: addDays(today, 1) } }, orderBy: "due", limit });
  return [...(due.length > 0 ? due : words.query({ orderBy: "due", limit }))];
}
