import { useState, back, toast, Screen, Text, TextField, Button, List, ListItem } from "graft";
import { seasons, episodes, seasonsOf, episodesOf } from "../data";
import { parseEpisodes, code, duration } from "../text";

export default function Paste({ seriesId }: { seriesId: string }) {
  const [text, setText] = useState("");
  const { found, skipped } = parseEpisodes(text);
  function save() {
    for (const { season, number, title, minutes } of found) {
      const seasonId =
        seasonsOf(seriesId).find((s) => s.number === season)?.id ?? seasons.add({ seriesId, number: season });
      const known = episodesOf(seasonId).find((e) => e.number === number);
      if (known) episodes.update(known.id, { title, minutes: minutes ?? known.minutes });
      else episodes.add({ seriesId, seasonId, number, title, minutes, watched: false, watchedOn: "" });
    }
    toast(`Episodes imported: ${found.length}`);
    back();
  }
  return (
    <Screen
      title="Paste episodes"
      action={
        <Button disabled={found.length === 0} onPress={save}>
          Import
        </Button>
      }
    >
      <TextField
        multiline
        label="Episode list"
        value={text}
        onChange={setText}
        placeholder={"S01E01 The Last Ferry (48 min)\nS01E02 Low Tide"}
      />
      <Text variant="caption">One episode a line. Episodes you already have keep their ticks.</Text>
      {skipped.length > 0 && <Text color="warning">{`Not understood: ${skipped.join("; ")}`}</Text>}
      <List
        items={found}
        render={(e) => (
          <ListItem
            title={e.title}
            subtitle={code(e.season, e.number)}
            trailing={e.minutes ? duration(e.minutes) : ""}
          />
        )}
      />
    </Screen>
  );
}
