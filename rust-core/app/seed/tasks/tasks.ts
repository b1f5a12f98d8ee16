// Each task has a key of its own, so a change writes only that task.

import { store } from "graft";

export interface Task {
  id: string;
  title: string;
  notes: string;
  due: string | null;
  isDone: boolean;
  addedAt: number;
}

const PREFIX = "task:";
const NEVER = "9999-12-31";

/** The soonest due come first, then the newest. */
export function allTasks(): Task[] {
  const tasks = store.list<Task>(PREFIX).map(([, task]) => task);
  return tasks.sort((a, b) => (a.due ?? NEVER).localeCompare(b.due ?? NEVER) || b.addedAt - a.addedAt);
}

export function findTask(id: string): Task | undefined {
  return store.get<Task>(PREFIX + id);
}

export function addTask(title: string, due: string | null = null): void {
  saveTask({ id: crypto.randomUUID(), title, notes: "", due, isDone: false, addedAt: Date.now() });
}

export function saveTask(task: Task): void {
  store.set(PREFIX + task.id, task);
}

export function deleteTask(task: Task): void {
  store.delete(PREFIX + task.id);
}
