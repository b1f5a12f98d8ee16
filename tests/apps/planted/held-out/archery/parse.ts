import { VALUES, sortEnd } from "./data";

/** Reads one end a line, such as "X 9 7" or "End 2: 10, 8, M". */
export function parseEnds(text: string, arrows: number) {
  const ends: string[][] = [];
  const problems: string[] = [];
  text.split("\n").forEach((line, index) => {
    if (!line.trim()) return;
    const words =
      line
        .replace(/^.*:/, "")
        .toUpperCase()
        .match(/[^\s,;]+/g) ?? [];
    const end = words.map((word) => (word === "0" || word === "-" ? "M" : word));
    const wrong = end.find((arrow) => !VALUES.includes(arrow));
    if (wrong) problems.push(`Line ${index + 1}: "${wrong}" is not a score`);
    else if (end.length !== arrows)
      problems.push(`Line ${index + 1} needs ${arrows} arrows, not ${end.length}`);
    else ends.push(sortEnd(end));
  });
  return { ends, problems };
}
