const SMALL: Record<string, string> = {
  ぁ: "あ",
  ぃ: "い",
  ぅ: "う",
  ぇ: "え",
  ぉ: "お",
  っ: "つ",
  ゃ: "や",
  ゅ: "ゆ",
  ょ: "よ",
  ゎ: "わ",
};

export function toHiragana(text: string) {
  return text.trim().replace(/[ァ-ヶ]/g, (c) => String.fromCharCode(c.charCodeAt(0) - 0x60));
}

export function isReading(text: string) {
  return /^[ぁ-ゖ][ぁ-ゖー]*$/.test(text);
}

/** The kana that the next word starts with. Long marks are skipped, and small kana count as large. */
export function lastKana(reading: string) {
  const last = reading.replace(/ー+$/, "").slice(-1);
  return SMALL[last] ?? last;
}

/** Reads one word a line: "りんご", or "林檎、りんご" with its reading. */
export function parseWords(text: string) {
  const found: { text: string; reading: string }[] = [];
  const skipped: string[] = [];
  for (const raw of text.split("\n")) {
    const line = raw.trim();
    if (!line) continue;
    const [word = "", given] = line.split(/[,、\s]+/);
    const reading = toHiragana(given || word);
    if (!word || !isReading(reading)) skipped.push(line);
    else if (!found.some((w) => w.reading === reading)) found.push({ text: word, reading });
  }
  return { found, skipped };
}
