import { plusTage, pruefe, zweistellig, type Werte } from "./daten";

const ZEILE =
  /^(?:(\d{1,2})\.(\d{1,2})\.(\d{4})\s+)?(?:(\d{1,2}):(\d{2})\s+)?(\d{2,3})\s*\/\s*(\d{2,3})(?:\s+(\d{2,3}))?(?:\s+(.+))?$/;

function leseZeile(zeile: string, heute: string): Werte | null {
  const treffer = zeile.match(ZEILE);
  if (!treffer) return null;
  const [, t, m, j, stunde, minute, sys, dia, puls, notiz] = treffer;
  if (t && (Number(t) < 1 || Number(t) > 31 || Number(m) < 1 || Number(m) > 12)) return null;
  if (stunde && (Number(stunde) > 23 || Number(minute) > 59)) return null;
  const tag = t ? `${j}-${zweistellig(m)}-${zweistellig(t)}` : heute;
  if (plusTage(tag, 0) !== tag || tag > heute) return null;
  const werte = {
    tag,
    zeit: stunde ? `${zweistellig(stunde)}:${minute}` : "08:00",
    sys: Number(sys),
    dia: Number(dia),
    puls: puls ? Number(puls) : null,
    notiz: notiz?.trim() ?? "",
  };
  return pruefe(werte.sys, werte.dia, werte.puls) ? null : werte;
}

export function lese(text: string, heute: string) {
  const erkannt: Werte[] = [];
  const unklar: string[] = [];
  for (const roh of text.split("\n")) {
    const zeile = roh.replace(/[;\t]/g, " ").trim();
    if (!zeile) continue;
    const werte = leseZeile(zeile, heute);
    if (werte) erkannt.push(werte);
    else unklar.push(zeile);
  }
  return { erkannt, unklar };
}
