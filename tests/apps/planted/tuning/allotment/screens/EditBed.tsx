import { useState, back, toast, Screen, TextField, NumberField, Button } from "graft";
import { beds } from "../data";

export default function EditBed({ id }: { id?: string }) {
  const bed = id ? beds.get(id) : undefined;
  const [name, setName] = useState(bed?.name ?? "");
  const [area, setArea] = useState<number | null>(bed?.area ?? null);
  const [notes, setNotes] = useState(bed?.notes ?? "");
  function save() {
    const fields = { name: name.trim(), area, notes: notes.trim() };
    if (!fields.name) return toast("Give the bed a name.");
    if (bed) beds.update(bed.id, fields);
    else beds.add(fields);
    back();
  }
  return (
    <Screen title={bed ? "Edit bed" : "New bed"} action={<Button onPress={save}>Save</Button>}>
      <TextField label="Name" value={name} onChange={setName} placeholder="North bed" />
      <NumberField label="Area in m²" value={area} onChange={setArea} min={0} />
      <TextField label="Notes" value={notes} onChange={setNotes} multiline />
    </Screen>
  );
}
