import { collection } from "graft";

export type Expense = {
  outingId: string;
  title: string;
  amount: number;
  payerId: string;
  shareIds: string[];
};

export const friends = collection<{ name: string }>("friends");
export const outings = collection<{ title: string; day: string; memberIds: string[] }>("outings");
export const expenses = collection<Expense>("expenses");
export const repayments = collection<{ outingId: string; fromId: string; toId: string; amount: number }>(
  "repayments",
);

export const yen = (amount: number) => `${amount.toLocaleString()}円`;
export const nameOf = (id: string) => friends.get(id)?.name ?? "不明";

export function dayLabel(day: string) {
  const date = new Date(day + "T12:00");
  return `${date.getMonth() + 1}月${date.getDate()}日(${"日月火水木金土"[date.getDay()]})`;
}

/** People who appear in the outing's money, and so cannot leave it. */
export function involved(outingId: string) {
  const ids = new Set<string>();
  for (const e of expenses.query({ where: { outingId } }))
    [e.payerId, ...e.shareIds].forEach((id) => ids.add(id));
  for (const r of repayments.query({ where: { outingId } })) ids.add(r.fromId).add(r.toId);
  return ids;
}

export function removeOuting(outingId: string) {
  for (const e of [...expenses.query({ where: { outingId } })]) expenses.remove(e.id);
  for (const r of [...repayments.query({ where: { outingId } })]) repayments.remove(r.id);
  outings.remove(outingId);
}
