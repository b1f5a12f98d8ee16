import { LIVES, shuffle, type Question } from "./quiz";

export type Round = { text: string; answer: string; options: string[] };
export type Game = {
  rounds: Round[];
  index: number;
  lives: number;
  points: number;
  streak: number;
  picked: string | null;
};
export type Action = { type: "pick"; option: string } | { type: "next" } | { type: "restart"; game: Game };

export function newGame(questions: Question[], shuffled: boolean): Game {
  const rounds = (shuffled ? shuffle(questions) : questions).map(({ text, answer, wrong }) => ({
    text,
    answer,
    options: shuffle([answer, ...wrong]),
  }));
  return { rounds, index: 0, lives: LIVES, points: 0, streak: 0, picked: null };
}

export function isOver(game: Game): boolean {
  return game.picked === null && (game.lives === 0 || game.index >= game.rounds.length);
}

export function reduce(game: Game, action: Action): Game {
  switch (action.type) {
    case "pick": {
      if (game.picked !== null) return game;
      if (action.option !== game.rounds[game.index].answer) {
        return { ...game, picked: action.option, lives: game.lives - 1, streak: 0 };
      }
      // Each answer in a streak is worth 50 more.
      return {
        ...game,
        picked: action.option,
        points: game.points + 100 + game.streak * 50,
        streak: game.streak + 1,
      };
    }
    case "next":
      return { ...game, index: game.index + 1, picked: null };
    case "restart":
      return action.game;
  }
}
