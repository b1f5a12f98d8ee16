import { useState, back, toast, Screen, Text, TextField, Button, List, ListItem } from "graft";
import { songs, hasTitle } from "../data";
import { formatLength, parseSongs } from "../format";

export default function Paste() {
  const [text, setText] = useState("");
  const { found, unread } = parseSongs(text);

  function addAll() {
    let added = 0;
    for (const song of found) {
      if (hasTitle(song.title)) continue;
      songs.add(song);
      added++;
    }
    toast(`Added ${added} of ${found.length}`);
    back();
  }

  return (
    <Screen
      title="Paste songs"
      action={
        <Button disabled={found.length === 0} onPress={addAll}>
          Add all
        </Button>
      }
    >
      <Text>One song a line: title, length, key. Songs you already have are skipped.</Text>
      <TextField
        label="Song list"
        multiline
        placeholder={"Paper Boats, 3:45, G\nLate Tram, 4:10, Am"}
        value={text}
        onChange={setText}
      />
      {unread.length > 0 && <Text color="warning">{`Could not read: ${unread.join("; ")}`}</Text>}
      <List
        items={found}
        render={(song) => (
          <ListItem title={song.title} subtitle={song.key} trailing={formatLength(song.seconds)} />
        )}
      />
    </Screen>
  );
}
