/** One word or phrase a line, without blanks and repeats. */
export function parseWords(text: string) {
  const seen = new Set<string>();
  const words: string[] = [];
  for (const line of text.split("\n")) {
    const word = line.trim().replace(/^[-*•]\s+/, "");
    if (!word || seen.has(word.toLowerCase())) continue;
    seen.add(word.toLowerCase());
    words.push(word);
  }
  return words;
}

export function deal(words: string[], size: number) {
  return words
    .map((word) => ({ word, order: Math.random() }))
    .sort((a, b) => a.order - b.order)
    .slice(0, size * size)
    .map(({ word }) => word);
}

export function winningLine(size: number, marked: number[]) {
  const steps = Array.from({ length: size }, (_, i) => i);
  const lines = [
    ...steps.map((row) => steps.map((column) => row * size + column)),
    ...steps.map((column) => steps.map((row) => row * size + column)),
    steps.map((i) => i * size + i),
    steps.map((i) => i * size + size - 1 - i),
  ];
  return lines.find((line) => line.every((index) => marked.includes(index)));
}

export const showTime = (seconds: number) =>
  `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
export const showDate = (ms: number) =>
  new Date(ms).toLocaleDateString(undefined, { day: "numeric", month: "short", year: "numeric" });
