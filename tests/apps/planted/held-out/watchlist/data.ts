import { collection } from "graft";

export const STATUSES = ["Watching", "Planned", "Finished"];

export type Series = { title: string; service: string; status: string; rating: number };
export type Season = { seriesId: string; number: number };
export type Episode = {
  seriesId: string;
  seasonId: string;
  number: number;
  title: string;
  minutes: number | null;
  watched: boolean;
  watchedOn: string;
};

export const series = collection<Series>("series");
export const seasons = collection<Season>("seasons");
export const episodes = collection<Episode>("episodes");

export function seasonsOf(seriesId: string) {
  return [...seasons.query({ where: { seriesId }, orderBy: "number" })];
}

export function episodesOf(seasonId: string) {
  return [...episodes.query({ where: { seasonId }, orderBy: "number" })];
}

/** The first episode that has not been watched, in the order of the seasons. */
export function nextUp(seriesId: string) {
  for (const season of seasonsOf(seriesId)) {
    const episode = episodesOf(season.id).find((e) => !e.watched);
    if (episode) return { season, episode };
  }
  return null;
}

export function setWatched(id: string, watched: boolean, day: string) {
  episodes.update(id, { watched, watchedOn: watched ? day : "" });
}

export function removeSeason(id: string) {
  for (const episode of episodesOf(id)) episodes.remove(episode.id);
  seasons.remove(id);
}

export function removeSeries(id: string) {
  for (const season of seasonsOf(id)) removeSeason(season.id);
  series.remove(id);
}
