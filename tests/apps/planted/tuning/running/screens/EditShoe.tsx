import { useState, back, toast, Screen, Button, TextField, NumberField, Switch } from "graft";
import { shoes } from "../data";

export default function EditShoe({ id }: { id?: string }) {
  const shoe = id ? shoes.get(id) : undefined;
  const [name, setName] = useState(shoe?.name ?? "");
  const [startKm, setStartKm] = useState<number | null>(shoe?.startKm ?? 0);
  const [limitKm, setLimitKm] = useState<number | null>(shoe?.limitKm ?? 700);
  const [retired, setRetired] = useState(shoe?.retired ?? false);
  function save() {
    if (!name.trim()) return toast("Give the shoe a name.");
    const fields = { name: name.trim(), startKm: startKm ?? 0, limitKm: limitKm || 700, retired };
    if (shoe) shoes.update(shoe.id, fields);
    else shoes.add(fields);
    back();
  }
  return (
    <Screen title={shoe ? "Edit shoe" : "New shoe"} action={<Button onPress={save}>Save</Button>}>
      <TextField label="Name" value={name} onChange={setName} />
      <NumberField label="Already run (km)" value={startKm} min={0} onChange={setStartKm} />
      <NumberField label="Replace at (km)" value={limitKm} min={0} onChange={setLimitKm} />
      {shoe && <Switch label="Retired" value={retired} onChange={setRetired} />}
    </Screen>
  );
}
