import { nameOf } from "./data";

const halfWidth = (text: string) =>
  text.replace(/[０-９，]/g, (c) => String.fromCharCode(c.charCodeAt(0) - 0xfee0));

/** Each line is "what amount payer". */
export function parseExpenses(text: string, memberIds: string[]) {
  const rows: { title: string; amount: number; payerId: string }[] = [];
  const errors: string[] = [];
  text.split("\n").forEach((raw, index) => {
    const line = raw.trim();
    if (!line) return;
    const match = halfWidth(line).match(/^(.+?)\s+[¥￥]?(\d[\d,]*)円?\s+(.+)$/);
    if (!match) {
      errors.push(`${index + 1}行目を読み取れません`);
      return;
    }
    const amount = Number(match[2].replace(/,/g, ""));
    const payerId = memberIds.find((id) => halfWidth(nameOf(id)) === match[3]);
    if (!payerId) errors.push(`${index + 1}行目：${match[3]}さんは参加していません`);
    else if (amount < 1) errors.push(`${index + 1}行目：金額が0円です`);
    else rows.push({ title: match[1], amount, payerId });
  });
  return { rows, errors };
}
