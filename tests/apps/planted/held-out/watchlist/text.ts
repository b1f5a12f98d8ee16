export type Parsed = { season: number; number: number; title: string; minutes: number | null };

const EPISODE = /^(?:s(\d+)\s*e|(\d+)x)(\d+)[\s.:-]*(.*)$/i;
const LENGTH = /\s*\((\d+)\s*min\)$/i;

/** Reads lines such as "S01E02 Low Tide (44 min)" or "1x02 Low Tide". */
export function parseEpisodes(text: string) {
  const found: Parsed[] = [];
  const skipped: string[] = [];
  for (const raw of text.split("\n")) {
    const line = raw.trim();
    if (!line) continue;
    const match = line.match(EPISODE);
    if (!match) {
      skipped.push(line);
      continue;
    }
    const season = Number(match[1] ?? match[2]);
    const number = Number(match[3]);
    const rest = match[4] ?? "";
    const length = rest.match(LENGTH);
    if (found.some((e) => e.season === season && e.number === number)) continue;
    found.push({
      season,
      number,
      title: rest.replace(LENGTH, "") || `Episode ${number}`,
      minutes: length ? Number(length[1]) : null,
    });
  }
  return { found, skipped };
}

export function code(season: number, episode: number) {
  return `S${season} E${episode}`;
}

export function duration(minutes: number) {
  return minutes < 60 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

export function shortDay(day: string) {
  return new Date(day + "T12:00").toLocaleDateString(undefined, { day: "numeric", month: "short" });
}
