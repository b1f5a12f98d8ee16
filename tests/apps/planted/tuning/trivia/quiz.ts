export type Question = { id: string; text: string; answer: string; wrong: string[] };
export type Score = { id: string; player: string; points: number; day: string };

export const LIVES = 3;
export const TOP = 10;

export function shuffle<T>(items: T[]): T[] {
  const result = [...items];
  for (let i = result.length - 1; i > 0; i--) {
    const j = Math.floor(Math.random() * (i + 1));
    [result[i], result[j]] = [result[j], result[i]];
  }
  return result;
}

export function makeQuestion(id: string, parts: string[]): Question | null {
  const [text, answer, ...rest] = parts.map((part) => part.trim());
  const wrong = [...new Set(rest)].filter((option) => option !== "" && option !== answer);
  return text && answer && wrong.length > 0 ? { id, text, answer, wrong } : null;
}

/** Each line is "Question | right answer | wrong answer | ...". */
export function parseQuestions(input: string): { questions: Question[]; rejected: string[] } {
  const questions: Question[] = [];
  const rejected: string[] = [];
  for (const line of input.split("\n").filter((line) => line.trim())) {
    const question = makeQuestion(crypto.randomUUID(), line.replace(/^\s*\d+[.)]\s+/, "").split("|"));
    if (question) questions.push(question);
    else rejected.push(line);
  }
  return { questions, rejected };
}

export function ranked(scores: Score[]): Score[] {
  return [...scores].sort((a, b) => b.points - a.points).slice(0, TOP);
}
