import { collection } from "graft";
import { punkte, type Ansage } from "./regeln";

export type Abend = { titel: string; tag: string; namen: string[]; runden: number; beendet: boolean };
/** `platz` ist die Stelle des Alleinspielers in `namen`. */
export type Spiel = Ansage & { abendId: string; nr: number; platz: number };

export const abende = collection<Abend>("abende");
export const spiele = collection<Spiel>("spiele");

export const spieleVon = (abendId: string) => [...spiele.query({ where: { abendId }, orderBy: "nr" })];

export function eintragen(abendId: string, platz: number, ansage: Ansage) {
  const letztes = spiele.query({ where: { abendId }, orderBy: "nr", desc: true, limit: 1 }).at(0);
  spiele.add({ ...ansage, abendId, platz, nr: (letztes?.nr ?? 0) + 1 });
}

export function stand(abend: Abend & { id: string }) {
  const alle = spieleVon(abend.id);
  const zeilen = abend.namen.map((name, platz) => {
    const eigene = alle.filter((s) => s.platz === platz);
    const gewonnen = eigene.filter((s) => s.gewonnen).length;
    return {
      name,
      gewonnen,
      verloren: eigene.length - gewonnen,
      punkte: eigene.reduce((summe, s) => summe + punkte(s), 0),
    };
  });
  return zeilen.sort((a, b) => b.punkte - a.punkte);
}

export function datum(tag: string) {
  return tag.split("-").reverse().join(".");
}
