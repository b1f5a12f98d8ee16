export type Line = { name: string; quantity: number };

// Reads "6 plates", "6x plates", "plates x6" or "plates", with or without a bullet.
function parseLine(line: string): Line {
  const before = line.match(/^(\d+)\s*[x×]?\s+(.+)$/i);
  if (before) return { name: before[2], quantity: Number(before[1]) };
  const after = line.match(/^(.+?)\s+[x×]\s*(\d+)$/i);
  if (after) return { name: after[1], quantity: Number(after[2]) };
  return { name: line, quantity: 1 };
}

export function parseContents(text: string): Line[] {
  return text
    .split("\n")
    .map((line) => line.replace(/^\s*[-*•]/, "").trim())
    .filter((line) => line !== "")
    .map(parseLine)
    .filter((line) => line.quantity > 0);
}
