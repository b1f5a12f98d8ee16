export type Box = { key: string; label: string; upper: boolean; scores: number[] };
/** Points by box key. A box that is not filled in yet is absent. */
export type Scores = Record<string, number>;

export const BONUS_AT = 63;
export const BONUS = 50;

function range(from: number, to: number, step = 1): number[] {
  const values: number[] = [];
  for (let value = from; value <= to; value += step) values.push(value);
  return values;
}

const upper = (key: string, label: string, face: number): Box => ({
  key,
  label,
  upper: true,
  scores: range(face, face * 5, face),
});
const lower = (key: string, label: string, scores: number[]): Box => ({ key, label, upper: false, scores });

export const BOXES: Box[] = [
  upper("ones", "Ones", 1),
  upper("twos", "Twos", 2),
  upper("threes", "Threes", 3),
  upper("fours", "Fours", 4),
  upper("fives", "Fives", 5),
  upper("sixes", "Sixes", 6),
  lower("pair", "One pair", range(2, 12, 2)),
  lower("twoPairs", "Two pairs", range(6, 22, 2)),
  lower("three", "Three of a kind", range(3, 18, 3)),
  lower("four", "Four of a kind", range(4, 24, 4)),
  lower("small", "Small straight", [15]),
  lower("large", "Large straight", [20]),
  lower(
    "house",
    "Full house",
    range(7, 28).filter((n) => n !== 10 && n !== 25),
  ),
  lower("chance", "Chance", range(5, 30)),
  lower("yatzy", "Yatzy", [50]),
];

export function upperSum(scores: Scores): number {
  return BOXES.filter((box) => box.upper).reduce((sum, box) => sum + (scores[box.key] ?? 0), 0);
}

export function total(scores: Scores): number {
  const bonus = upperSum(scores) >= BONUS_AT ? BONUS : 0;
  return BOXES.reduce((sum, box) => sum + (scores[box.key] ?? 0), bonus);
}

export function filled(scores: Scores): number {
  return BOXES.filter((box) => scores[box.key] !== undefined).length;
}
