import { collection, store } from "graft";
import { deal, winningLine } from "./rules";

export type WordList = { name: string; words: string[] };
export type Game = { listName: string; size: number; cells: string[]; marked: number[]; started: number };
export type Result = {
  listName: string;
  won: boolean;
  marks: number;
  seconds: number;
  ended: number;
  line: string[];
  note: string;
};

export const lists = collection<WordList>("lists");
export const results = collection<Result>("results");

export const currentGame = () => store.get<Game | null>("game", null);

export function startGame(list: WordList, size: number, shuffle: boolean) {
  const cells = shuffle ? deal(list.words, size) : list.words.slice(0, size * size);
  store.set("game", { listName: list.name, size, cells, marked: [], started: Date.now() });
}

/** Ends the game, and gives the id of its result. */
export function finish(game: Game) {
  const line = winningLine(game.size, game.marked);
  store.delete("game");
  return results.add({
    listName: game.listName,
    won: line !== undefined,
    marks: game.marked.length,
    seconds: Math.max(0, Math.round((Date.now() - game.started) / 1000)),
    ended: Date.now(),
    line: (line ?? []).map((index) => game.cells[index] ?? ""),
    note: "",
  });
}
