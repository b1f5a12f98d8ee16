import { useState, back, toast, Screen, Text, TextField, Button } from "graft";
import { addWords } from "../data";
import { parseWords } from "../game";

export default function Paste({ listId }: { listId: string }) {
  const [text, setText] = useState("");
  const { entries, skipped } = parseWords(text);
  function save() {
    toast(`New words: ${addWords(listId, entries)}`);
    back();
  }
  return (
    <Screen title="Paste words">
      <TextField
        multiline
        label="Words"
        placeholder={"otter: swims on its back\nbadger"}
        value={text}
        onChange={setText}
      />
      <Text variant="caption">One word a line, of three letters or more. A hint may follow a colon.</Text>
      {skipped.length > 0 && <Text color="warning">Will be left out: {skipped.join(", ")}</Text>}
      <Button disabled={entries.length === 0} onPress={save}>
        Add words
      </Button>
    </Screen>
  );
}
