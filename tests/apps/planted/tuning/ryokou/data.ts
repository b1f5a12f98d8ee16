import { collection } from "graft";

export const CATEGORIES = ["観光", "食事", "交通", "宿泊", "その他"];

export type Trip = { name: string; start: string; days: number; people: number; budget: number | null };
/** `day` counts from 1, and `cost` is in yen for the whole party. */
export type Place = {
  tripId: string;
  day: number;
  time: string;
  name: string;
  category: string;
  cost: number;
  paid: boolean;
};

export const trips = collection<Trip>("trips");
export const places = collection<Place>("places");

export function yen(amount: number): string {
  return `${Math.round(amount).toLocaleString("ja-JP")}円`;
}

export function dateOf(trip: Trip, day: number): string {
  const date = new Date(trip.start + "T12:00");
  date.setDate(date.getDate() + day - 1);
  return `${date.getMonth() + 1}月${date.getDate()}日(${"日月火水木金土".charAt(date.getDay())})`;
}

export function dayLabels(trip: Trip): string[] {
  return Array.from({ length: trip.days }, (_, i) => `${i + 1}日目`);
}

export function removeTrip(id: string) {
  for (const place of [...places.query({ where: { tripId: id } })]) places.remove(place.id);
  trips.remove(id);
}

/** Reads lines such as "9:00 清水寺 500円". The time and the cost are optional. */
export function parsePlaces(text: string) {
  const found: { time: string; name: string; cost: number }[] = [];
  for (const line of text.split("\n")) {
    let rest = line.normalize("NFKC").trim();
    let time = "12:00";
    const clock = rest.match(/^([01]?\d|2[0-3]):([0-5]\d)\s*/);
    if (clock) {
      time = `${clock[1]!.padStart(2, "0")}:${clock[2]}`;
      rest = rest.slice(clock[0].length);
    }
    const price = rest.match(/\s+¥?(\d[\d,]{0,10})円?$/);
    const cost = price ? Number(price[1]!.replace(/,/g, "")) : 0;
    const name = (price ? rest.slice(0, price.index) : rest).trim();
    if (name) found.push({ time, name, cost });
  }
  return found;
}
