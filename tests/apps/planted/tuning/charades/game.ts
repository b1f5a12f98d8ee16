import { store } from "graft";
import { teams, results, getSettings, type Team } from "./data";

export type Game = {
  sides: (Team & { points: number })[];
  deck: string[];
  turn: number;
  rounds: number;
  seconds: number;
  endsAt: number | null;
  over: boolean;
};

export const getGame = () => store.get<Game | null>("game", null);

export function startGame(cards: string[]) {
  const deck = [...cards];
  for (let i = deck.length - 1; i > 0; i--) {
    const j = Math.floor(Math.random() * (i + 1));
    [deck[i], deck[j]] = [deck[j], deck[i]];
  }
  const sides = [...teams.query({ orderBy: "name" })].map(({ name, players }) => ({
    name,
    players,
    points: 0,
  }));
  store.set("game", { sides, deck, turn: 0, ...getSettings(), endsAt: null, over: false });
}

function finish(game: Game) {
  results.add({ at: Date.now(), scores: game.sides.map(({ name, points }) => ({ name, points })) });
  store.set("game", { ...game, endsAt: null, over: true });
}

const rotate = (deck: string[]) => [...deck.slice(1), ...deck.slice(0, 1)];

export function startTurn(game: Game) {
  store.set("game", { ...game, endsAt: Date.now() + game.seconds * 1000 });
}

export function guessed(game: Game) {
  const acting = game.turn % game.sides.length;
  const sides = game.sides.map((side, i) => (i === acting ? { ...side, points: side.points + 1 } : side));
  const next = { ...game, sides, deck: game.deck.slice(1) };
  if (next.deck.length === 0) finish(next);
  else store.set("game", next);
}

export function pass(game: Game) {
  store.set("game", { ...game, deck: rotate(game.deck) });
}

export function endTurn(game: Game) {
  const turn = game.turn + 1;
  if (turn >= game.rounds * game.sides.length) finish(game);
  else store.set("game", { ...game, turn, deck: rotate(game.deck), endsAt: null });
}
