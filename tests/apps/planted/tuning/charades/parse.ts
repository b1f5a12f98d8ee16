import { DEFAULT_CATEGORY, type Prompt } from "./data";

/** One prompt a line. A line that ends in a colon names the category of those below it. */
export function parsePrompts(text: string, known: string[]) {
  const seen = new Set(known.map((prompt) => prompt.toLowerCase()));
  const found: Prompt[] = [];
  let category = DEFAULT_CATEGORY;
  for (const raw of text.split("\n")) {
    const line = raw.trim().replace(/^([-*•]|\d+[.)])\s*/, "");
    if (!line) continue;
    if (line.endsWith(":")) {
      category = line.slice(0, -1).trim() || DEFAULT_CATEGORY;
    } else if (!seen.has(line.toLowerCase())) {
      seen.add(line.toLowerCase());
      found.push({ text: line, category });
    }
  }
  return found;
}

export function parsePlayers(text: string) {
  return text
    .split(/[\n,]/)
    .map((name) => name.trim())
    .filter(Boolean);
}
