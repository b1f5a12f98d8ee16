import { collection } from "graft";

/** `day` は 0 が月曜、`period` は 1 から。 */
export type Lesson = { day: number; period: number; subject: string; room: string; items: string };
export type Homework = { title: string; subject: string; due: string; done: boolean };

export const lessons = collection<Lesson>("lessons");
export const homework = collection<Homework>("homework");

export const DAYS = ["月", "火", "水", "木", "金"];
export const PERIODS = [1, 2, 3, 4, 5, 6];
export const OTHER = "その他";

export function lessonAt(day: number, period: number) {
  return lessons.query({ where: { day, period }, limit: 1 }).at(0);
}

export function subjects(): string[] {
  return [...new Set(lessons.query({ orderBy: "subject" }).map((lesson) => lesson.subject))];
}

function noon(day: string): Date {
  return new Date(day + "T12:00");
}

/** 土日は、次の月曜の時間割を出す。 */
export function schoolDay(today: string): number {
  const index = noon(today).getDay() - 1;
  return index >= 0 && index < DAYS.length ? index : 0;
}

export function addDays(day: string, count: number): string {
  const date = noon(day);
  date.setDate(date.getDate() + count);
  const pad = (value: number) => String(value).padStart(2, "0");
  return `${date.getFullYear()}-${pad(date.getMonth() + 1)}-${pad(date.getDate())}`;
}

export function dueText(due: string, today: string): string {
  const days = Math.round((noon(due).getTime() - noon(today).getTime()) / 86400000);
  if (days < 0) return `${-days}日遅れ`;
  if (days === 0) return "今日まで";
  if (days === 1) return "明日まで";
  return `あと${days}日`;
}

export type PastedDay = { day: number; names: string[] };

/** 「月 国語 算数 理科」のような行を読む。同じ曜日は後の行を使う。 */
export function parseWeek(text: string): { days: PastedDay[]; skipped: number } {
  const byDay = new Map<number, string[]>();
  let skipped = 0;
  for (const line of text.split("\n")) {
    const [head, ...names] = line.split(/[\s,、:：]+/).filter(Boolean);
    if (!head) continue;
    const day = DAYS.indexOf(head.replace(/曜日?$/, ""));
    if (day < 0 || names.length === 0) {
      skipped++;
      continue;
    }
    byDay.set(day, names.slice(0, PERIODS.length));
  }
  return { days: [...byDay].map(([day, names]) => ({ day, names })), skipped };
}
