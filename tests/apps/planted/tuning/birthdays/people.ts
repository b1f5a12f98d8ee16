import { store, notify, toast } from "graft";
import { nextDate, MONTHS, type Birthday } from "./dates";

export interface Gift {
  id: string;
  text: string;
  bought: boolean;
}
export interface Person {
  id: string;
  name: string;
  birthday: Birthday;
  gifts: Gift[];
  remindDays: number | null;
}

const PREFIX = "person:";

export const allPeople = (): Person[] => store.list(PREFIX).map(([, person]) => person as Person);
export const getPerson = (id: string): Person | null => store.get<Person | null>(PREFIX + id, null);
export const savePerson = (person: Person): void => store.set(PREFIX + person.id, person);

export function newPerson(name: string, birthday: Birthday): Person {
  return { id: crypto.randomUUID(), name, birthday, gifts: [], remindDays: null };
}

export async function removePerson(id: string): Promise<void> {
  store.delete(PREFIX + id);
  try {
    await notify.cancel(id);
  } catch {
    toast("The reminder could not be cancelled.");
  }
}

export async function syncReminder(person: Person, today: string): Promise<void> {
  try {
    if (person.remindDays === null) return await notify.cancel(person.id);
    const { day, month } = person.birthday;
    const year = nextDate(person.birthday, today).getFullYear();
    let at = new Date(year, month - 1, day - person.remindDays, 9);
    if (at.getTime() <= Date.now()) at = new Date(year + 1, month - 1, day - person.remindDays, 9);
    await notify.schedule({
      id: person.id,
      title: `${person.name}'s birthday`,
      body: `${day} ${MONTHS[month - 1]}`,
      at,
    });
  } catch {
    toast("The reminder could not be set.");
  }
}
