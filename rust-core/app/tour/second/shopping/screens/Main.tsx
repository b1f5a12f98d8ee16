import { Button, Checkbox, List, Row, Screen, Text, TextField, useState, useStored } from "graft";
import { withAmount } from "../amounts";
import { addItem, type Item } from "../items";

export default function Main() {
  const [items, setItems] = useStored<Item[]>("items", []);
  const [draft, setDraft] = useState("");
  const tick = (id: number, done: boolean) =>
    setItems(items.map((item) => (item.id === id ? { ...item, done } : item)));
  const add = () => {
    if (draft.trim()) addItem(draft);
    setDraft("");
  };
  return (
    <Screen title="Shopping">
      <Row align="center">
        <TextField label="New item" value={draft} onChange={setDraft} onSubmit={add} grow />
        <Button onPress={add}>Add</Button>
      </Row>
      {items.length === 0 && <Text color="muted">Nothing to buy yet.</Text>}
      <List>
        {items.map(({ id, text, done }) => (
          <Checkbox key={id} label={withAmount(text)} value={done} onChange={(done) => tick(id, done)} />
        ))}
      </List>
    </Screen>
  );
}
