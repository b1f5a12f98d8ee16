import { store } from "graft";

export type Phase = "focus" | "short" | "long";
export type Options = { focus: number; short: number; long: number; rounds: number; keepAwake: boolean };
/** A started countdown. It runs while `endsAt` is set, and is otherwise paused with `left` ms to go. */
export type Run = { minutes: number; endsAt: number | null; left: number; task: string };
/** `done` counts the focus sessions since the last long break. */
export type Timer = { phase: Phase; done: number; run: Run | null };
export type Session = { id: string; endedAt: number; minutes: number; task: string };

export const MINUTE = 60000;
export const DEFAULTS: Options = { focus: 25, short: 5, long: 15, rounds: 4, keepAwake: true };
export const IDLE: Timer = { phase: "focus", done: 0, run: null };
export const NAMES: Record<Phase, string> = { focus: "Focus time", short: "Short break", long: "Long break" };

export const getTimer = () => store.get<Timer>("timer", IDLE);
export const getSessions = () => store.get<Session[]>("sessions", []);
export const minutesOf = (sessions: Session[]) => sessions.reduce((sum, session) => sum + session.minutes, 0);
export const summary = (sessions: Session[]) =>
  `${sessions.length} ${sessions.length === 1 ? "session" : "sessions"}, ${minutesOf(sessions)} min`;

const pad = (n: number) => String(n).padStart(2, "0");

export function dayOf(time: number): string {
  const date = new Date(time);
  return `${date.getFullYear()}-${pad(date.getMonth() + 1)}-${pad(date.getDate())}`;
}

export function clock(ms: number): string {
  const seconds = Math.ceil(ms / 1000);
  return `${pad(Math.floor(seconds / 60))}:${pad(seconds % 60)}`;
}

export function nextPhase(timer: Timer, rounds: number): Timer {
  if (timer.phase !== "focus")
    return { phase: "focus", done: timer.phase === "long" ? 0 : timer.done, run: null };
  const done = timer.done + 1;
  return { phase: done >= rounds ? "long" : "short", done, run: null };
}

/** Ends a countdown whose time is up, even if that was while the app was closed. True if it did. */
export function settle(): boolean {
  const timer = getTimer();
  const run = timer.run;
  if (!run || run.endsAt === null || run.endsAt > Date.now()) return false;
  if (timer.phase === "focus") {
    store.set("sessions", [
      { id: crypto.randomUUID(), endedAt: run.endsAt, minutes: run.minutes, task: run.task },
      ...getSessions(),
    ]);
  }
  store.set("timer", nextPhase(timer, store.get<Options>("settings", DEFAULTS).rounds));
  return true;
}
