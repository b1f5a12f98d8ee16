import { useState, back, toast, Screen, Text, TextField, Button, List, ListItem } from "graft";
import { items, owners, findOwner, money } from "../data";
import { parseList } from "../parse";

export default function Paste() {
  const [text, setText] = useState("");
  const { lines, skipped } = parseList(text);
  function addAll() {
    for (const { name, price, owner } of lines) {
      const ownerId = owner ? (findOwner(owner)?.id ?? owners.add({ name: owner, phone: "" })) : "";
      items.add({ name, price, ownerId, sold: false });
    }
    toast(`Added ${lines.length}`);
    back();
  }
  return (
    <Screen title="Paste a list">
      <Text color="muted">
        One thing a line: name; price; owner. Leave out the owner for your own things.
      </Text>
      <TextField
        multiline
        label="List"
        placeholder={"Brass lamp; 12; Odile\nJigsaw; 2.50"}
        value={text}
        onChange={setText}
      />
      {skipped.length > 0 && <Text color="warning">Not understood: {skipped.join(" / ")}</Text>}
      <Button disabled={lines.length === 0} onPress={addAll}>
        Add all
      </Button>
      <List
        items={lines}
        render={(line) => (
          <ListItem title={line.name} subtitle={line.owner || "Me"} trailing={money(line.price)} />
        )}
      />
    </Screen>
  );
}
