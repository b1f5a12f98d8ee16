import { useState, back, toast, Screen, TextField, Chips, Stepper, Button } from "graft";
import { children } from "../data";

const OPTIONS = Array.from({ length: 11 }, (_, i) => String(i + 2));

export default function Edit({ id }: { id?: string }) {
  const old = id ? children.get(id) : undefined;
  const [name, setName] = useState(old?.name ?? "");
  const [picked, setPicked] = useState((old?.tables ?? [2, 5, 10]).map(String));
  const [length, setLength] = useState(old?.length ?? 5);
  function save() {
    if (!name.trim()) return toast("Enter a name.");
    if (picked.length === 0) return toast("Pick at least one table.");
    const fields = { name: name.trim(), tables: picked.map(Number).sort((a, b) => a - b), length };
    if (id && old) children.update(id, fields);
    else children.add({ ...fields, own: [] });
    back();
  }
  return (
    <Screen title={old ? "Edit child" : "Add child"} action={<Button onPress={save}>Save</Button>}>
      <TextField label="Name" value={name} onChange={setName} />
      <Chips
        label="Tables"
        options={OPTIONS}
        value={picked}
        onChange={(values) => setPicked(values.map(String))}
      />
      <Stepper
        label="Questions a round"
        min={3}
        max={12}
        value={length}
        onChange={(n) => setLength(Math.round(n))}
      />
    </Screen>
  );
}
