import { useState, back, Screen, Text, TextField, Button } from "graft";
import { lists } from "../data";
import { parseWords } from "../rules";

export default function ListForm({ id }: { id?: string }) {
  const list = id ? lists.get(id) : undefined;
  const [name, setName] = useState(list?.name ?? "");
  const [text, setText] = useState(list?.words.join("\n") ?? "");
  const words = parseWords(text);
  function save() {
    const fields = { name: name.trim(), words };
    if (list) lists.update(list.id, fields);
    else lists.add(fields);
    back();
  }
  return (
    <Screen title={list ? "Edit list" : "New list"}>
      <TextField label="Name" placeholder="Monday meeting" value={name} onChange={setName} />
      <TextField multiline label="Words, one a line" value={text} onChange={setText} />
      <Text color="muted">{`Words so far: ${words.length}. The smallest card needs 9.`}</Text>
      <Button variant="primary" disabled={!name.trim() || words.length === 0} onPress={save}>
        Save
      </Button>
    </Screen>
  );
}
