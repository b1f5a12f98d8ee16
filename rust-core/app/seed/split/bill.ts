// Amounts are in whole cents, so that they add up.

export interface Split {
  tip: number;
  total: number;
  each: number;
}

/** Everyone pays the same. What that rounds up goes to the tip. */
export function splitBill(bill: number, tipPercent: number, people: number, roundsUp: boolean): Split {
  const unit = roundsUp ? 100 : 1;
  const owed = bill + Math.round((bill * tipPercent) / 100);
  const each = Math.ceil(owed / people / unit) * unit;
  return { tip: each * people - bill, total: each * people, each };
}

export function formatCents(cents: number): string {
  return (cents / 100).toLocaleString(undefined, { minimumFractionDigits: 2 });
}
