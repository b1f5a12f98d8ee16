import { collection } from "graft";

export type Song = { title: string; key: string; seconds: number; notes: string };
export type Gig = { venue: string; day: string; slotMinutes: number; songIds: string[] };

export const songs = collection<Song>("songs");
export const gigs = collection<Gig>("gigs");

export function setOf(gig: Gig) {
  return gig.songIds.map((id) => songs.get(id)!);
}

export function playingTime(gig: Gig) {
  return setOf(gig).reduce((total, song) => total + song.seconds, 0);
}

export function gigsWith(songId: string) {
  return [...gigs.query({ orderBy: "day" })].filter((gig) => gig.songIds.includes(songId));
}

/** Deletes a song and takes it out of every set. */
export function removeSong(songId: string) {
  for (const gig of gigsWith(songId)) {
    gigs.update(gig.id, { songIds: gig.songIds.filter((id) => id !== songId) });
  }
  songs.remove(songId);
}

export function hasTitle(title: string, exceptId?: string) {
  return [...songs.query()].some(
    (song) => song.id !== exceptId && song.title.toLowerCase() === title.toLowerCase(),
  );
}
