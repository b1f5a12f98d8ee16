import { useState, back, Screen, TextField, NumberField, Button } from "graft";
import { people } from "../data";

export default function PersonForm({ id }: { id?: string }) {
  const person = id ? people.get(id) : undefined;
  const [name, setName] = useState(person?.name ?? "");
  const [allowance, setAllowance] = useState<number | null>(person?.allowance ?? 30);
  function save() {
    if (allowance === null) return;
    const fields = { name: name.trim(), allowance };
    if (person) people.update(person.id, fields);
    else people.add(fields);
    back();
  }
  return (
    <Screen title={person ? "Person bearbeiten" : "Neue Person"}>
      <TextField label="Name" value={name} onChange={setName} />
      <NumberField label="Urlaubstage pro Jahr" min={0} max={365} value={allowance} onChange={setAllowance} />
      <Button variant="primary" disabled={!name.trim() || allowance === null} onPress={save}>
        Speichern
      </Button>
    </Screen>
  );
}
