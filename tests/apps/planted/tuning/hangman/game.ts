export type Entry = { word: string; hint: string };
export type WordList = { id: string; name: string; entries: Entry[] };
export type Game = { listId: string; listName: string; word: string; hint: string; guesses: string[] };
export type Result = {
  id: string;
  word: string;
  listName: string;
  won: boolean;
  points: number;
  day: string;
};

export const LIVES = 6;
export const ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZ".split("");

// Words are split by lines, commas or semicolons, and may have a hint after a colon.
export function parseWords(text: string): Entry[] {
  const entries: Entry[] = [];
  for (const part of text.split(/[\n,;]/)) {
    const [head, ...rest] = part.split(":");
    const word = head
      .replace(/^\s*(\d+[.)]|[-*•])/, "")
      .trim()
      .toUpperCase();
    if (!/[A-Z]/.test(word) || entries.some((entry) => entry.word === word)) continue;
    entries.push({ word, hint: rest.join(":").trim() });
  }
  return entries;
}

export function formatWords(entries: Entry[]): string {
  return entries.map(({ word, hint }) => (hint ? `${word}: ${hint}` : word)).join("\n");
}

// Goes through the list in order, preferring the words played least.
export function newGame(list: WordList, results: Result[]): Game {
  const plays = (entry: Entry) => results.filter((result) => result.word === entry.word).length;
  const { word, hint } = [...list.entries].sort((a, b) => plays(a) - plays(b))[0];
  return { listId: list.id, listName: list.name, word, hint, guesses: [] };
}

export function misses(game: Game): string[] {
  return game.guesses.filter((letter) => !game.word.includes(letter));
}

function isShown(game: Game, letter: string): boolean {
  return !ALPHABET.includes(letter) || game.guesses.includes(letter);
}

export function status(game: Game): "playing" | "won" | "lost" {
  if (game.word.split("").every((letter) => isShown(game, letter))) return "won";
  return misses(game).length >= LIVES ? "lost" : "playing";
}

export function masked(game: Game): string {
  return game.word
    .split("")
    .map((letter) => (isShown(game, letter) ? letter : "_"))
    .join(" ");
}

export function points(game: Game): number {
  return status(game) === "won" ? game.word.length + 5 * (LIVES - misses(game).length) : 0;
}
