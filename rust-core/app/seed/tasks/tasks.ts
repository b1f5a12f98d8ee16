// The tasks are a collection, so a screen reads only the rows that it shows, however many there are.

import { collection } from "graft";

export interface Task {
  id: string;
  title: string;
  notes: string;
  due: string | null;
  isDone: boolean;
  addedAt: number;
}

export const tasks = collection<Task>("task");

export function addTask(title: string, due: string | null = null): void {
  tasks.add({ title, notes: "", due, isDone: false, addedAt: Date.now() });
}

/** The soonest first. A comparison with text leaves out those with no day. */
export function dueTasks() {
  return tasks.query({ where: { isDone: false, due: { gt: "" } }, orderBy: "due" });
}

export function undatedTasks() {
  return tasks.query({ where: { isDone: false, due: null }, orderBy: "addedAt", desc: true });
}

export function doneTasks() {
  return tasks.query({ where: { isDone: true }, orderBy: "addedAt", desc: true });
}
