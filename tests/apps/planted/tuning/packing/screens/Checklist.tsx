import {
  useState,
  navigate,
  toast,
  Screen,
  Row,
  Card,
  Checkbox,
  Button,
  TextField,
  Stepper,
  Dialog,
  Progress,
  Empty,
} from "graft";
import { OTHER, describe, parseLines, toItems, useTemplates, useTrips } from "../model";
import type { Item } from "../model";

export default function Checklist({ id }: { id: string }) {
  const [trips, setTrips] = useTrips();
  const [, setTemplates] = useTemplates();
  const [text, setText] = useState("");
  const [draft, setDraft] = useState<Item | null>(null);
  const trip = trips.find((trip) => trip.id === id);
  if (!trip)
    return (
      <Screen title="Trip">
        <Empty icon="luggage" title="This trip was deleted" />
      </Screen>
    );

  const { items } = trip;
  const packed = items.filter((item) => item.packed).length;
  const categories = [...new Set(items.map((item) => item.category))];

  function update(change: (items: Item[]) => Item[]) {
    setTrips((all) =>
      all.map((other) => (other.id === id ? { ...other, items: change(other.items) } : other)),
    );
  }
  function patch(itemId: string, fields: Partial<Item>) {
    update((items) => items.map((item) => (item.id === itemId ? { ...item, ...fields } : item)));
  }
  function add() {
    const added = toItems(parseLines(text));
    update((items) => [...items, ...added]);
    setText("");
  }
  function saveItem() {
    if (!draft) return;
    patch(draft.id, {
      name: draft.name.trim(),
      quantity: draft.quantity,
      category: draft.category.trim() || OTHER,
    });
    setDraft(null);
  }
  function removeItem() {
    update((items) => items.filter((item) => item.id !== draft?.id));
    setDraft(null);
  }
  const saveTemplate = () => {
    const lines = items.map(({ name, quantity, category }) => ({ name, quantity, category }));
    setTemplates((all) => [...all, { id: crypto.randomUUID(), name: `${trip.name} list`, lines }]);
    toast("Saved as a template");
  };

  return (
    <Screen title={trip.name}>
      {items.length === 0 ? (
        <Empty icon="list-checks" title="Nothing to pack yet" />
      ) : (
        <Progress value={packed / items.length} label={`${packed} of ${items.length} packed`} />
      )}
      {categories.map((category) => (
        <Card key={category} title={category}>
          {items
            .filter((item) => item.category === category)
            .map((item) => (
              <Row key={item.id}>
                <Checkbox
                  grow
                  label={describe(item)}
                  value={item.packed}
                  onChange={(packed) => patch(item.id, { packed })}
                />
                <Button
                  variant="text"
                  icon="pencil"
                  a11yLabel={`Edit ${item.name}`}
                  onPress={() => setDraft(item)}
                />
              </Row>
            ))}
        </Card>
      ))}
      <TextField
        label="Items"
        multiline
        placeholder={"Clothes: 3x socks, hat\nPapers: passport"}
        value={text}
        onChange={setText}
      />
      <Button disabled={!text.trim()} onPress={add}>
        Add items
      </Button>
      <Row wrap>
        <Button variant="secondary" onPress={() => navigate("TripForm", { id })}>
          Edit trip
        </Button>
        <Button variant="secondary" disabled={items.length === 0} onPress={saveTemplate}>
          Save as template
        </Button>
      </Row>
      <Dialog open={draft !== null} title="Edit item" onClose={() => setDraft(null)}>
        <TextField
          label="Name"
          value={draft?.name ?? ""}
          onChange={(name) => setDraft(draft && { ...draft, name })}
        />
        <TextField
          label="Category"
          value={draft?.category ?? ""}
          onChange={(category) => setDraft(draft && { ...draft, category })}
        />
        <Stepper
          label="Quantity"
          min={1}
          max={99}
          value={draft?.quantity ?? 1}
          onChange={(quantity) => setDraft(draft && { ...draft, quantity })}
        />
        <Row>
          <Button variant="danger" onPress={removeItem}>
            Remove
          </Button>
          <Button disabled={!draft?.name.trim()} onPress={saveItem}>
            Done
          </Button>
        </Row>
      </Dialog>
    </Screen>
  );
}
