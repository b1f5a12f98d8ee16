import { useState, back, toast, Screen, Text, TextField, Button, List, ListItem } from "graft";
import { items, things } from "../data";
import { parseContents } from "../parse";

export default function Paste({ boxId }: { boxId: string }) {
  const [text, setText] = useState("");
  const lines = parseContents(text);
  function save() {
    for (const line of lines) {
      const same = items.query({ where: { boxId, name: line.name } }).at(0);
      if (same) items.update(same.id, { quantity: same.quantity + line.quantity });
      else items.add({ boxId, ...line });
    }
    toast(`Added ${things(lines.reduce((sum, line) => sum + line.quantity, 0))}`);
    back();
  }
  return (
    <Screen
      title="Paste a list"
      action={
        <Button disabled={lines.length === 0} onPress={save}>
          Add to box
        </Button>
      }
    >
      <TextField
        multiline
        label="Contents"
        placeholder={"6 plates\nmugs x4\nkettle"}
        value={text}
        onChange={setText}
      />
      <Text variant="caption">One thing a line. What the box already holds is counted up.</Text>
      <List items={lines} render={(line) => <ListItem title={line.name} trailing={`× ${line.quantity}`} />} />
    </Screen>
  );
}
