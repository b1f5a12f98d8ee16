import { collection, store } from "graft";
import { lastKana } from "./kana";

export type Seat = { id: string; name: string; out: boolean };
export type Move = { by: string; text: string; reading: string };
export type Game = { seats: Seat[]; turn: number; next: string; moves: Move[] };

export const players = collection<{ name: string; joined: number }>("players");
export const words = collection<{ text: string; reading: string }>("words");
export const results = collection<{
  day: string;
  at: number;
  winnerId: string;
  winner: string;
  moves: Move[];
}>("results");

export function currentGame() {
  return store.get("game", null) as Game | null;
}

export function startGame() {
  const seats = players.query({ orderBy: "joined" }).map(({ id, name }) => ({ id, name, out: false }));
  store.set("game", { seats, turn: 0, next: "り", moves: [] });
}

export function remaining(game: Game) {
  return game.seats.filter((seat) => !seat.out);
}

function passTurn(game: Game): Game {
  let turn = (game.turn + 1) % game.seats.length;
  while (game.seats[turn]!.out) turn = (turn + 1) % game.seats.length;
  return { ...game, turn };
}

export function dropOut(game: Game): Game {
  const seats = game.seats.map((seat, i) => (i === game.turn ? { ...seat, out: true } : seat));
  return passTurn({ ...game, seats });
}

/** A word that ends in ん puts its player out, and the next player gets the same kana. */
export function play(game: Game, text: string, reading: string): Game {
  const moves = [...game.moves, { by: game.seats[game.turn]!.name, text, reading }];
  const next = lastKana(reading);
  return next === "ん" ? dropOut({ ...game, moves }) : passTurn({ ...game, moves, next });
}

export function saveGame(game: Game, day: string) {
  store.set("game", game);
  const left = remaining(game);
  if (left.length > 1) return;
  results.add({ day, at: Date.now(), winnerId: left[0]!.id, winner: left[0]!.name, moves: game.moves });
}

export function hints(game: Game) {
  const used = new Set(game.moves.map((move) => move.reading));
  return [...words.query({ search: game.next, orderBy: "reading" })].filter(
    (w) => w.reading.startsWith(game.next) && lastKana(w.reading) !== "ん" && !used.has(w.reading),
  );
}
