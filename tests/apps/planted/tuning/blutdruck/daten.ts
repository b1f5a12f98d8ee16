import { collection } from "graft";

export type Werte = {
  tag: string;
  zeit: string;
  sys: number;
  dia: number;
  puls: number | null;
  notiz: string;
};
export type Ziel = { sys: number; dia: number };

export const messungen = collection<Werte>("messungen");
export const STANDARD_ZIEL: Ziel = { sys: 135, dia: 85 };

export const zweistellig = (n: number | string) => String(n).padStart(2, "0");

export function jetzt() {
  const d = new Date();
  return `${zweistellig(d.getHours())}:${zweistellig(d.getMinutes())}`;
}

export function plusTage(tag: string, tage: number) {
  const d = new Date(tag + "T12:00");
  d.setDate(d.getDate() + tage);
  return `${d.getFullYear()}-${zweistellig(d.getMonth() + 1)}-${zweistellig(d.getDate())}`;
}

export function datum(tag: string) {
  return tag.split("-").reverse().join(".");
}

export function neuesteZuerst(a: Werte, b: Werte) {
  return (b.tag + b.zeit).localeCompare(a.tag + a.zeit);
}

export function imZiel(m: Ziel, ziel: Ziel) {
  return m.sys < ziel.sys && m.dia < ziel.dia;
}

export function mittel(zahlen: number[]) {
  return zahlen.length ? Math.round(zahlen.reduce((a, b) => a + b, 0) / zahlen.length) : null;
}

export function pruefe(sys: number, dia: number, puls: number | null) {
  if (sys < 50 || sys > 300) return "Der obere Wert muss zwischen 50 und 300 liegen.";
  if (dia < 30 || dia > 200) return "Der untere Wert muss zwischen 30 und 200 liegen.";
  if (dia >= sys) return "Der obere Wert muss größer sein als der untere.";
  if (puls !== null && (puls < 20 || puls > 250)) return "Der Puls muss zwischen 20 und 250 liegen.";
  return null;
}
