import { expenses, repayments } from "./data";

export type Balance = { id: string; amount: number };
export type Transfer = { fromId: string; toId: string; amount: number };

/** Positive means that the person is owed money. The payer bears the odd yen. */
export function balances(outingId: string, memberIds: string[]): Balance[] {
  const rows = memberIds.map((id) => ({ id, amount: 0 }));
  const add = (id: string, amount: number) => {
    rows.find((row) => row.id === id)!.amount += amount;
  };
  for (const e of expenses.query({ where: { outingId } })) {
    const each = Math.floor(e.amount / e.shareIds.length);
    for (const id of e.shareIds) add(id, -each);
    add(e.payerId, each * e.shareIds.length);
  }
  for (const r of repayments.query({ where: { outingId } })) {
    add(r.fromId, r.amount);
    add(r.toId, -r.amount);
  }
  return rows;
}

export function transfers(rows: Balance[]): Transfer[] {
  const owing = rows.filter((r) => r.amount < 0).map((r) => ({ id: r.id, amount: -r.amount }));
  const owed = rows.filter((r) => r.amount > 0).map((r) => ({ ...r }));
  const result: Transfer[] = [];
  while (owing.length > 0 && owed.length > 0) {
    const amount = Math.min(owing[0].amount, owed[0].amount);
    result.push({ fromId: owing[0].id, toId: owed[0].id, amount });
    owing[0].amount -= amount;
    owed[0].amount -= amount;
    if (owing[0].amount === 0) owing.shift();
    if (owed[0].amount === 0) owed.shift();
  }
  return result;
}
