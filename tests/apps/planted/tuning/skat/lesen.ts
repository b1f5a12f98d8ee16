import { ARTEN, NULL_STUFEN, STUFEN, maxSpitzen, type Ansage } from "./regeln";

export type Gelesen = { platz: number; ansage: Ansage };

/** Liest eine Zeile wie „Jule Kreuz mit 2 Hand verloren“, oder sagt, was fehlt. */
function zeileLesen(zeile: string, namen: string[]): Gelesen | string {
  const klein = zeile.toLowerCase().replace(/[,;:\s]+/g, " ") + " ";
  const name = [...namen]
    .sort((a, b) => b.length - a.length)
    .find((n) => klein.startsWith(n.toLowerCase() + " "));
  if (!name) return "Name unbekannt";
  const rest = klein.slice(name.length);
  const woerter = rest.split(" ");
  const art = ARTEN.find((a) => woerter.includes(a.toLowerCase()));
  if (!art) return "Spielart fehlt";
  const spitzen = art === "Null" ? 1 : Number(rest.match(/\d+/)?.[0] ?? 0);
  if (spitzen < 1 || spitzen > maxSpitzen(art)) return "Spitzen fehlen oder passen nicht";
  const stufen = (art === "Null" ? NULL_STUFEN : STUFEN).filter((s) => woerter.includes(s.toLowerCase()));
  return {
    platz: namen.indexOf(name),
    ansage: { art, spitzen, stufen, gewonnen: !woerter.includes("verloren") },
  };
}

export function listeLesen(text: string, namen: string[]) {
  const gelesen: Gelesen[] = [];
  const fehler: string[] = [];
  text.split("\n").forEach((zeile, i) => {
    if (!zeile.trim()) return;
    const ergebnis = zeileLesen(zeile.trim(), namen);
    if (typeof ergebnis === "string") fehler.push(`Zeile ${i + 1}: ${ergebnis}`);
    else gelesen.push(ergebnis);
  });
  return { gelesen, fehler };
}
