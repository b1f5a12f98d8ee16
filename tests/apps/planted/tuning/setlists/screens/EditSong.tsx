import { useState, back, Screen, Text, TextField, Button } from "graft";
import { songs, gigsWith, hasTitle } from "../data";
import { formatLength, parseLength } from "../format";

export default function EditSong({ id }: { id?: string }) {
  const song = id ? songs.get(id) : undefined;
  const [title, setTitle] = useState(song?.title ?? "");
  const [length, setLength] = useState(song ? formatLength(song.seconds) : "");
  const [key, setKey] = useState(song?.key ?? "");
  const [notes, setNotes] = useState(song?.notes ?? "");
  const [error, setError] = useState("");
  const venues = song ? gigsWith(song.id).map((gig) => gig.venue) : [];

  function save() {
    const seconds = parseLength(length);
    if (!title.trim()) return setError("Give the song a title.");
    if (hasTitle(title.trim(), id)) return setError("You already have a song with that title.");
    if (seconds === null) return setError("Write the length like 3:45.");
    const fields = { title: title.trim(), key: key.trim(), seconds, notes: notes.trim() };
    if (song) songs.update(song.id, fields);
    else songs.add(fields);
    back();
  }

  return (
    <Screen title={song ? "Edit song" : "New song"} action={<Button onPress={save}>Save</Button>}>
      <TextField label="Title" value={title} onChange={setTitle} />
      <TextField label="Length" placeholder="3:45" value={length} onChange={setLength} />
      <TextField label="Key" placeholder="Am" value={key} onChange={setKey} />
      <TextField
        label="Notes"
        placeholder="Capo 2, drums count in"
        multiline
        value={notes}
        onChange={setNotes}
      />
      {error !== "" && <Text color="danger">{error}</Text>}
      {venues.length > 0 && <Text variant="caption">{`In the set at ${venues.join(", ")}`}</Text>}
    </Screen>
  );
}
