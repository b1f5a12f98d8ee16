import { collection, store } from "graft";

export const KINDS = ["Easy", "Long", "Tempo", "Race"];

export type Run = { day: string; km: number; seconds: number; kind: string; shoeId: string; note: string };
export type Shoe = { name: string; startKm: number; limitKm: number; retired: boolean };

export const runs = collection<Run>("runs");
export const shoes = collection<Shoe>("shoes");

export function shoeKm(shoe: Shoe & { id: string }) {
  return shoe.startKm + runs.sum("km", { shoeId: shoe.id });
}

/** The shoes to choose from: those in use, and the one a run already has. */
export function shoeOptions(current: string) {
  const usable = [...shoes.query({ orderBy: "name" })].filter((s) => !s.retired || s.id === current);
  return [{ label: "No shoe", value: "" }, ...usable.map((s) => ({ label: s.name, value: s.id }))];
}

export function lastShoe(): string {
  const id: string = store.get("lastShoe", "");
  const shoe = id ? shoes.get(id) : undefined;
  return shoe && !shoe.retired ? shoe.id : "";
}
