import { useState, back, Screen, Text, TextField, Stepper, Select, Button } from "graft";
import { boxes, items, boxTitle } from "../data";

export default function EditItem({ id }: { id: string }) {
  const item = items.get(id);
  const [name, setName] = useState(item?.name ?? "");
  const [quantity, setQuantity] = useState(item?.quantity ?? 1);
  const [boxId, setBoxId] = useState(item?.boxId ?? "");
  if (!item)
    return (
      <Screen title="Thing">
        <Text>It was deleted.</Text>
      </Screen>
    );
  const options = boxes.query({ orderBy: "number" }).map((box) => ({ label: boxTitle(box), value: box.id }));
  function save() {
    items.update(id, { name: name.trim(), quantity, boxId });
    back();
  }
  return (
    <Screen title={item.name}>
      <TextField label="Name" value={name} onChange={setName} />
      <Stepper label="How many" min={1} value={quantity} onChange={setQuantity} />
      <Select label="Box" options={options} value={boxId} onChange={(value) => setBoxId(String(value))} />
      <Button disabled={!name.trim()} onPress={save}>
        Save
      </Button>
    </Screen>
  );
}
