import { useState, back, Screen, TextField, NumberField, Select, Button } from "graft";
import { items, ownerOptions, EURO } from "../data";

export default function Item({ id }: { id?: string }) {
  const item = id ? items.get(id) : undefined;
  const [name, setName] = useState(item?.name ?? "");
  const [price, setPrice] = useState<number | null>(item ? item.price / 100 : null);
  const [ownerId, setOwnerId] = useState(item?.ownerId ?? "");
  function save() {
    if (!name.trim() || price === null) return;
    const fields = { name: name.trim(), price: Math.round(price * 100), ownerId };
    if (item) items.update(item.id, fields);
    else items.add({ ...fields, sold: false });
    back();
  }
  return (
    <Screen title={item ? "Edit thing" : "New thing"}>
      <TextField label="Name" placeholder="Brass lamp" value={name} onChange={setName} />
      <NumberField label="Asking price" min={0} format={EURO} value={price} onChange={setPrice} />
      <Select
        label="Owner"
        options={ownerOptions()}
        value={ownerId}
        onChange={(value) => setOwnerId(String(value))}
      />
      <Button disabled={!name.trim() || price === null} onPress={save}>
        Save
      </Button>
    </Screen>
  );
}
