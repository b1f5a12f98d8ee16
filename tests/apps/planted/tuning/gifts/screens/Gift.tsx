import { useState, back, confirm, Screen, Text, TextField, NumberField, Select, Button } from "graft";
import { people, gifts, OCCASIONS, CURRENCY, STATUS_LABELS, type Status } from "../data";

const STATUS_OPTIONS = Object.entries(STATUS_LABELS).map(([value, label]) => ({ value, label }));

export default function Gift({ personId, id }: { personId: string; id?: string }) {
  const gift = id ? gifts.get(id) : undefined;
  const [title, setTitle] = useState(gift?.title ?? "");
  const [occasion, setOccasion] = useState(gift?.occasion ?? "Birthday");
  const [price, setPrice] = useState<number | null>(gift?.price ?? null);
  const [status, setStatus] = useState<Status>(gift?.status ?? "idea");

  function save() {
    const fields = { personId, title: title.trim(), occasion, price, status };
    if (gift) gifts.update(gift.id, fields);
    else gifts.add(fields);
    back();
  }
  async function remove() {
    if (!gift || !(await confirm(`Delete ${gift.title}?`))) return;
    gifts.remove(gift.id);
    back();
  }

  return (
    <Screen
      title={id ? "Edit gift" : "New gift"}
      action={
        <Button disabled={!title.trim()} onPress={save}>
          Save
        </Button>
      }
    >
      <Text color="muted">For {people.get(personId)?.name ?? "someone"}</Text>
      <TextField label="Gift" placeholder="Wool scarf" value={title} onChange={setTitle} />
      <Select
        label="Occasion"
        options={OCCASIONS}
        value={occasion}
        onChange={(value) => setOccasion(String(value))}
      />
      <NumberField label="Price" min={0} format={CURRENCY} value={price} onChange={setPrice} />
      <Select
        label="Status"
        options={STATUS_OPTIONS}
        value={status}
        onChange={(value) => setStatus(value as Status)}
      />
      {gift && (
        <Button variant="danger" onPress={remove}>
          Delete gift
        </Button>
      )}
    </Screen>
  );
}
