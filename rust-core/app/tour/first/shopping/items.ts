import { store } from "graft";

export type Item = { id: number; text: string; done: boolean };

export function addItem(text: string): void {
  const items = store.get<Item[]>("items", []);
  const id = Math.max(0, ...items.map((item) => item.id)) + 1;
  store.set("items", [...items, { id, text: text.trim(), done: false }]);
}
