export type Entry = { text: string; hint: string };

export function clean(text: string): string {
  return text.trim().toLowerCase();
}

// A word needs two different letters, or it cannot be scrambled.
export function playable(word: string): boolean {
  return /^\p{L}{3,}$/u.test(word) && new Set(word).size > 1;
}

// One word a line, with an optional hint after a colon.
export function parseWords(text: string): { entries: Entry[]; skipped: string[] } {
  const entries: Entry[] = [];
  const skipped: string[] = [];
  for (const line of text.split("\n")) {
    if (!line.trim()) continue;
    const [first, ...rest] = line.split(":");
    const word = clean(first.replace(/^\s*(\d+[.)]|[-*•])/, ""));
    if (playable(word)) entries.push({ text: word, hint: rest.join(":").trim() });
    else skipped.push(line.trim());
  }
  return { entries, skipped };
}

export function shuffle<T>(values: T[]): T[] {
  const result = [...values];
  for (let i = result.length - 1; i > 0; i--) {
    const j = Math.floor(Math.random() * (i + 1));
    [result[i], result[j]] = [result[j], result[i]];
  }
  return result;
}

export function scramble(word: string): string {
  const mixed = shuffle([...word]).join("");
  return mixed === word ? word.slice(1) + word[0] : mixed;
}

// Ten points a letter, halved by a hint.
export function pointsFor(word: string, hinted: boolean): number {
  return word.length * (hinted ? 5 : 10);
}
