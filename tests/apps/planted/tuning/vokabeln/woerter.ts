export type Wort = { id: string; fremd: string; deutsch: string; lektion: string; fach: number };
export type Runde = { tag: string; richtig: number; gesamt: number };
export type Paar = Pick<Wort, "fremd" | "deutsch">;

export const ALLE = "Alle Lektionen";
export const STANDARD_LEKTION = "Allgemein";
export const LETZTES_FACH = 5;
const RUNDENLAENGE = 10;

export function lesePaare(text: string): { paare: Paar[]; unklar: string[] } {
  const paare: Paar[] = [];
  const unklar: string[] = [];
  for (const zeile of text.split("\n")) {
    if (!zeile.trim()) continue;
    const [fremd, ...rest] = zeile.split(/\t|=|;| [-–] /).map((teil) => teil.trim());
    const deutsch = rest.filter(Boolean).join(", ");
    if (fremd && deutsch) paare.push({ fremd, deutsch });
    else unklar.push(zeile.trim());
  }
  return { paare, unklar };
}

export function inLektion(woerter: Wort[], lektion: string): Wort[] {
  return lektion === ALLE ? woerter : woerter.filter((wort) => wort.lektion === lektion);
}

// Die schwächsten Wörter kommen zuerst dran.
export function waehleFragen(woerter: Wort[]): Wort[] {
  return [...woerter].sort((a, b) => a.fach - b.fach).slice(0, RUNDENLAENGE);
}

// Jede der mit Komma getrennten Bedeutungen zählt, auch ohne Artikel.
export function istRichtig(antwort: string, loesung: string): boolean {
  const kern = (text: string) =>
    text
      .trim()
      .toLowerCase()
      .replace(/^(der|die|das) /, "");
  return [loesung, ...loesung.split(",")].some((bedeutung) => kern(bedeutung) === kern(antwort));
}
