export const GRUNDWERT: Record<string, number> = { Karo: 9, Herz: 10, Pik: 11, Kreuz: 12, Grand: 24 };
export const ARTEN = [...Object.keys(GRUNDWERT), "Null"];
export const STUFEN = ["Hand", "Schneider", "Schwarz", "Ouvert"];
export const NULL_STUFEN = ["Hand", "Ouvert"];

export type Ansage = { art: string; spitzen: number; stufen: string[]; gewonnen: boolean };

export const maxSpitzen = (art: string) => (art === "Grand" ? 4 : 11);

export function spielwert({ art, spitzen, stufen }: Ansage): number {
  if (art === "Null") {
    const hand = stufen.includes("Hand");
    if (stufen.includes("Ouvert")) return hand ? 59 : 46;
    return hand ? 35 : 23;
  }
  return GRUNDWERT[art] * (spitzen + 1 + stufen.length);
}

/** Ein verlorenes Spiel zählt doppelt. */
export function punkte(ansage: Ansage): number {
  return ansage.gewonnen ? spielwert(ansage) : -2 * spielwert(ansage);
}

export function beschreibung({ art, spitzen, stufen }: Ansage): string {
  return [art === "Null" ? art : `${art} mit/ohne ${spitzen}`, ...stufen].join(", ");
}
