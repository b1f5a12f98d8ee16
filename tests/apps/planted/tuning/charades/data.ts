import { collection, store } from "graft";

export type Team = { name: string; players: string[] };
export type Prompt = { text: string; category: string };
export type Score = { name: string; points: number };
export type Result = { at: number; scores: Score[] };
export type Settings = { rounds: number; seconds: number };

export const teams = collection<Team>("teams");
export const prompts = collection<Prompt>("prompts");
export const results = collection<Result>("results");

export const DEFAULT_SETTINGS: Settings = { rounds: 3, seconds: 60 };
export const DEFAULT_CATEGORY = "General";

export const getSettings = () => store.get<Settings>("settings", DEFAULT_SETTINGS);

export function categories() {
  return [...new Set([...prompts.query()].map((prompt) => prompt.category))].sort();
}

export function verdict(scores: Score[]) {
  const best = Math.max(...scores.map((score) => score.points));
  const winners = scores.filter((score) => score.points === best).map((score) => score.name);
  return winners.length === 1 ? `${winners[0]} won` : `A tie: ${winners.join(" and ")}`;
}
