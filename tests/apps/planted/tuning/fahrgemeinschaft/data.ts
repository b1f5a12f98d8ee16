import { collection } from "graft";

export type Person = { name: string; active: boolean };
/** `riders` holds the ids of the passengers, without the driver. */
export type Trip = { day: string; driver: string; riders: string[]; note: string };

export const people = collection<Person>("people");
export const trips = collection<Trip>("trips");

export function allPeople() {
  return [...people.query({ orderBy: "name" })];
}

export function findPerson(name: string) {
  return allPeople().find((person) => person.name.toLowerCase() === name.toLowerCase());
}

export function nameOf(id: string): string {
  return people.get(id)?.name ?? "Ehemaliges Mitglied";
}

export function showDay(day: string): string {
  return new Date(day + "T12:00").toLocaleDateString("de-DE", {
    weekday: "short",
    day: "numeric",
    month: "long",
    year: "numeric",
  });
}

export type Standing = {
  id: string;
  name: string;
  active: boolean;
  driven: number;
  points: number;
  last: string;
};

/** A driver gains a point for each passenger, who loses one. Sorted by whose turn it is. */
export function standings(): Standing[] {
  const byId = new Map<string, Standing>();
  for (const { id, name, active } of allPeople())
    byId.set(id, { id, name, active, driven: 0, points: 0, last: "" });
  for (const trip of trips.query()) {
    const driver = byId.get(trip.driver);
    if (driver) {
      driver.driven += 1;
      driver.points += trip.riders.length;
      if (trip.day > driver.last) driver.last = trip.day;
    }
    for (const id of trip.riders) {
      const rider = byId.get(id);
      if (rider) rider.points -= 1;
    }
  }
  return [...byId.values()].sort((a, b) => a.points - b.points || a.last.localeCompare(b.last));
}

export function nextDriver(): Standing | undefined {
  return standings().find((entry) => entry.active);
}

export function othersThan(driver: string): string[] {
  return allPeople()
    .filter((person) => person.active && person.id !== driver)
    .map((person) => person.id);
}
