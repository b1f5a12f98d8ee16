import { useState, useStored, back, Screen, Text, TextField, Button } from "graft";
import { formatWords, parseWords } from "../game";
import type { WordList } from "../game";

export default function EditList({ id }: { id?: string }) {
  const [lists, setLists] = useStored<WordList[]>("lists", []);
  const existing = lists.find((list) => list.id === id);
  const [name, setName] = useState(existing?.name ?? "");
  const [text, setText] = useState(existing ? formatWords(existing.entries) : "");
  const entries = parseWords(text);

  function save() {
    const saved: WordList = { id: existing?.id ?? crypto.randomUUID(), name: name.trim(), entries };
    setLists((all) => (existing ? all.map((list) => (list.id === id ? saved : list)) : [...all, saved]));
    back();
  }

  return (
    <Screen title={existing ? "Edit list" : "New list"}>
      <TextField label="Name" value={name} onChange={setName} />
      <TextField
        label="Words"
        multiline
        placeholder={"otter: swims on its back\nbadger"}
        value={text}
        onChange={setText}
      />
      <Text variant="caption">Words found: {entries.length}. Separate them with lines or commas.</Text>
      <Button disabled={!name.trim() || entries.length === 0} onPress={save}>
        Save
      </Button>
    </Screen>
  );
}
