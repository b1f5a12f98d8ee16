import { useState, useToday, back, Screen, TextField, Stepper, DatePicker, Button } from "graft";
import { shots } from "../data";

export default function ShotForm({ petId, id }: { petId: string; id?: string }) {
  const today = useToday();
  const shot = id ? shots.get(id) : undefined;
  const [name, setName] = useState(shot?.name ?? "");
  const [last, setLast] = useState(shot?.last ?? today);
  const [months, setMonths] = useState(shot?.months ?? 12);
  function save() {
    const fields = { petId, name: name.trim(), last, months };
    if (shot) shots.update(shot.id, fields);
    else shots.add(fields);
    back();
  }
  return (
    <Screen title={shot ? "Edit vaccination" : "New vaccination"}>
      <TextField label="Vaccine" placeholder="Rabies" value={name} onChange={setName} />
      <DatePicker label="Last given" value={last} max={today} onChange={setLast} />
      <Stepper label="Months until the next" min={1} max={60} value={months} onChange={setMonths} />
      <Button variant="primary" disabled={!name.trim()} onPress={save}>
        Save
      </Button>
    </Screen>
  );
}
