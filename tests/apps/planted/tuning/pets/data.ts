import { collection } from "graft";

export type Pet = { name: string; species: string; born: string };
export type Visit = { petId: string; day: string; reason: string; cost: number | null };
export type Weight = { petId: string; day: string; kg: number };
export type Shot = { petId: string; name: string; last: string; months: number };

export const pets = collection<Pet>("pets");
export const visits = collection<Visit>("visits");
export const weights = collection<Weight>("weights");
export const shots = collection<Shot>("shots");

export const SPECIES = ["Dog", "Cat", "Rabbit", "Bird", "Other"];

export function removePet(petId: string) {
  for (const row of [...visits.query({ where: { petId } })]) visits.remove(row.id);
  for (const row of [...weights.query({ where: { petId } })]) weights.remove(row.id);
  for (const row of [...shots.query({ where: { petId } })]) shots.remove(row.id);
  pets.remove(petId);
}

/** A pet has one weight a day: a second one replaces the first. */
export function saveWeight(petId: string, day: string, kg: number) {
  const same = weights.query({ where: { petId, day } }).at(0);
  if (same) weights.update(same.id, { kg });
  else weights.add({ petId, day, kg });
}

export function weightsOf(petId: string) {
  return [...weights.query({ where: { petId }, orderBy: "day", desc: true })];
}
