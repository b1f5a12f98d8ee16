import { collection } from "graft";

export const STAGES = ["Wishlist", "Applied", "Interviewing", "Offer", "Rejected"];

export type Job = {
  company: string;
  role: string;
  stage: string;
  applied: string;
  followUp: string | null;
  salary: number | null;
  notes: string;
};
export type Interview = { jobId: string; kind: string; day: string; time: string; done: boolean };

export const jobs = collection<Job>("jobs");
export const interviews = collection<Interview>("interviews");

export function addDays(day: string, count: number): string {
  const date = new Date(day + "T12:00");
  date.setDate(date.getDate() + count);
  const pad = (n: number) => String(n).padStart(2, "0");
  return `${date.getFullYear()}-${pad(date.getMonth() + 1)}-${pad(date.getDate())}`;
}

export function showDay(day: string): string {
  return new Date(day + "T12:00").toLocaleDateString(undefined, { day: "numeric", month: "short" });
}

export function showSalary(salary: number | null): string {
  return salary === null ? "Salary not given" : `${salary.toLocaleString()} a year`;
}

export function newJob(company: string, role: string, stage: string, today: string): Job {
  const waiting = stage === "Applied" || stage === "Interviewing";
  return {
    company,
    role,
    stage,
    applied: today,
    followUp: waiting ? addDays(today, 7) : null,
    salary: null,
    notes: "",
  };
}

export function removeJob(id: string) {
  for (const interview of [...interviews.query({ where: { jobId: id } })]) interviews.remove(interview.id);
  jobs.remove(id);
}

/** Reads lines of "company, role, stage". The stage is optional. */
export function parseJobs(text: string) {
  const found: { company: string; role: string; stage: string }[] = [];
  let skipped = 0;
  for (const line of text.split("\n")) {
    if (!line.trim()) continue;
    const [company, role, word] = line.split(/[,\t]/).map((part) => part.trim());
    if (!company || !role) {
      skipped++;
      continue;
    }
    const stage = word
      ? (STAGES.find((s) => s.toLowerCase() === word.toLowerCase()) ?? "Applied")
      : "Applied";
    found.push({ company, role, stage });
  }
  return { found, skipped };
}
