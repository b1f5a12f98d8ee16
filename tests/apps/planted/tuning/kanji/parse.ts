export function toHiragana(text: string) {
  return text
    .normalize("NFKC")
    .trim()
    .replace(/[ァ-ヶ]/g, (char) => String.fromCharCode(char.charCodeAt(0) - 0x60));
}

/** Reads "やま、さん". Gives an empty list unless all of it is kana. */
export function parseReadings(text: string) {
  const readings = text
    .split(/[、・/／,]/)
    .map(toHiragana)
    .filter(Boolean);
  return readings.every((reading) => /^[ぁ-ゖー]+$/.test(reading)) ? [...new Set(readings)] : [];
}

/** Reads lines of "kanji readings meaning". The meaning may be left out. */
export function parseWords(text: string) {
  const found: { kanji: string; readings: string[]; meaning: string }[] = [];
  const unread: string[] = [];
  for (const line of text.split("\n").map((raw) => raw.trim())) {
    if (!line) continue;
    const [kanji, kana, ...rest] = line.split(/\s+/);
    const readings = kana ? parseReadings(kana) : [];
    if (readings.length > 0) found.push({ kanji, readings, meaning: rest.join(" ") });
    else unread.push(line);
  }
  return { found, unread };
}
