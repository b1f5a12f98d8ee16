import { useStored } from "graft";

export type Player = { id: string; name: string };
export type Round = Record<string, number>;
export type Game = {
  id: string;
  title: string;
  day: string;
  lowestWins: boolean;
  players: Player[];
  rounds: Round[];
  finished: boolean;
};
export type Standing = Player & { total: number };

export function useGames() {
  const [games, setGames] = useStored<Game[]>("games", []);
  return {
    games,
    add: (game: Game) => setGames((all) => [game, ...all]),
    update: (id: string, patch: Partial<Game>) =>
      setGames((all) => all.map((game) => (game.id === id ? { ...game, ...patch } : game))),
    remove: (id: string) => setGames((all) => all.filter((game) => game.id !== id)),
  };
}

// One name a line, or separated by commas; bullets and numbering are dropped.
export function parseNames(text: string): string[] {
  const names = text
    .split(/[\n,;]/)
    .map((part) => part.replace(/^\s*(\d+[.)]|[-*•])/, "").trim())
    .filter(Boolean);
  return names.filter(
    (name, index) => names.findIndex((other) => other.toLowerCase() === name.toLowerCase()) === index,
  );
}

export function standings(game: Game): Standing[] {
  return game.players
    .map((player) => ({
      ...player,
      total: game.rounds.reduce((sum, round) => sum + (round[player.id] ?? 0), 0),
    }))
    .sort((a, b) => (game.lowestWins ? a.total - b.total : b.total - a.total));
}

export function winners(game: Game): Standing[] {
  const table = standings(game);
  return table.filter((row) => row.total === table[0].total);
}

export function resultText(game: Game): string {
  const best = winners(game);
  if (best.length > 1) return `${best.map((row) => row.name).join(" and ")} tied on ${best[0].total}`;
  return `${best[0].name} won with ${best[0].total}`;
}

export function formatDay(day: string): string {
  return new Date(day + "T12:00").toLocaleDateString(undefined, {
    day: "numeric",
    month: "short",
    year: "numeric",
  });
}
