export interface Exercise {
  name: string;
  sets: number;
  reps: number;
  weight: number;
}
export interface Routine {
  id: string;
  name: string;
  exercises: Exercise[];
}
export interface LoggedSet {
  id: string;
  exercise: string;
  reps: number;
  weight: number;
  done: boolean;
}
export interface Workout {
  id: string;
  name: string;
  day: string;
  sets: LoggedSet[];
}
export interface PersonalRecord {
  exercise: string;
  weight: number;
  reps: number;
  day: string;
}

const EXERCISE = /^(.+?)\s+(\d{1,2})\s*[x×]\s*(\d{1,3})(?:\s*@?\s*(\d+(?:\.\d+)?)\s*(?:kg)?)?$/i;

/** Reads lines such as "Squat 3x5 @ 80kg". No weight means bodyweight. */
export function parseRoutine(text: string): { exercises: Exercise[]; unread: string[] } {
  const exercises: Exercise[] = [];
  const unread: string[] = [];
  for (const raw of text.split(/[\n;]/)) {
    const line = raw.trim().replace(/^[-*•]\s*/, "");
    if (!line) continue;
    const match = EXERCISE.exec(line);
    if (!match || Number(match[2]) === 0 || Number(match[3]) === 0) {
      unread.push(line);
      continue;
    }
    exercises.push({
      name: match[1],
      sets: Number(match[2]),
      reps: Number(match[3]),
      weight: Number(match[4] ?? 0),
    });
  }
  return { exercises, unread };
}

export function routineText(routine: Routine): string {
  return routine.exercises
    .map((e) => `${e.name} ${e.sets}x${e.reps}${e.weight ? ` @ ${e.weight}kg` : ""}`)
    .join("\n");
}

export function newWorkout(routine: Routine, day: string): Workout {
  const sets = routine.exercises.flatMap(({ name, sets, reps, weight }) =>
    Array.from({ length: sets }, () => ({
      id: crypto.randomUUID(),
      exercise: name,
      reps,
      weight,
      done: false,
    })),
  );
  return { id: crypto.randomUUID(), name: routine.name, day, sets };
}

export function personalRecords(workouts: Workout[]): PersonalRecord[] {
  const best = new Map<string, PersonalRecord>();
  for (const workout of workouts) {
    for (const { exercise, weight, reps } of workout.sets.filter((set) => set.done)) {
      const old = best.get(exercise.toLowerCase());
      if (!old || weight > old.weight || (weight === old.weight && reps > old.reps)) {
        best.set(exercise.toLowerCase(), { exercise, weight, reps, day: workout.day });
      }
    }
  }
  return [...best.values()].sort((a, b) => a.exercise.localeCompare(b.exercise));
}

export const volume = (sets: LoggedSet[]): number =>
  sets.filter((set) => set.done).reduce((sum, set) => sum + set.reps * set.weight, 0);

export const formatLoad = (reps: number, weight: number): string =>
  weight > 0 ? `${reps} × ${weight} kg` : `${reps} reps`;

export const formatDay = (day: string): string =>
  new Date(day + "T12:00").toLocaleDateString(undefined, { month: "short", day: "numeric" });
