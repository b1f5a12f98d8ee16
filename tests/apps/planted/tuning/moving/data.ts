import { collection, store } from "graft";

export type Status = "open" | "sealed" | "unpacked";
export type Room = { name: string };
export type Box = { number: number; label: string; roomId: string; status: Status; fragile: boolean };
export type Item = { boxId: string; name: string; quantity: number };

export const rooms = collection<Room>("rooms");
export const boxes = collection<Box>("boxes");
export const items = collection<Item>("items");

export const STATUS_LABELS: Record<Status, string> = {
  open: "Being packed",
  sealed: "Sealed",
  unpacked: "Unpacked",
};

// Numbers are written on the real boxes, so one is never given out twice.
export function addBox(label: string, roomId: string, fragile: boolean): string {
  const number = store.get("lastNumber", 0) + 1;
  store.set("lastNumber", number);
  return boxes.add({ number, label, roomId, fragile, status: "open" });
}

export function removeBox(id: string) {
  for (const item of [...items.query({ where: { boxId: id } })]) items.remove(item.id);
  boxes.remove(id);
}

export function removeRoom(id: string) {
  for (const box of [...boxes.query({ where: { roomId: id } })]) boxes.update(box.id, { roomId: "" });
  rooms.remove(id);
}

export function roomName(id: string): string {
  return rooms.get(id)?.name ?? "No room";
}

export function boxTitle(box: Box): string {
  return `#${box.number} ${box.label}`;
}

export function things(count: number): string {
  return count === 1 ? "1 thing" : `${count} things`;
}
