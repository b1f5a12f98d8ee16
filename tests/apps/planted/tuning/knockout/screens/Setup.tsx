import { useState, useToday, back, toast, Screen, TextField, DatePicker, Select, Button } from "graft";
import { results, tournaments } from "../data";

const LENGTHS = [1, 3, 5, 7].map((value) => ({
  label: value === 1 ? "One game" : `Best of ${value}`,
  value,
}));

export default function Setup({ id }: { id?: string }) {
  const old = id ? tournaments.get(id) : undefined;
  const today = useToday();
  const [name, setName] = useState(old?.name ?? "");
  const [day, setDay] = useState(old?.day ?? today);
  const [bestOf, setBestOf] = useState(old?.bestOf ?? 3);
  const locked = !!id && results.count({ tournamentId: id }) > 0;

  function save() {
    if (!name.trim()) return toast("Give the tournament a name.");
    const fields = { name: name.trim(), day, bestOf };
    if (id) tournaments.update(id, fields);
    else tournaments.add({ ...fields, draw: [] });
    back();
  }

  return (
    <Screen title={id ? "Edit tournament" : "New tournament"} action={<Button onPress={save}>Save</Button>}>
      <TextField label="Name" placeholder="Spring Cup" value={name} onChange={setName} />
      <DatePicker label="Date" value={day} onChange={setDay} />
      <Select label="Match length" options={LENGTHS} value={bestOf} onChange={setBestOf} disabled={locked} />
    </Screen>
  );
}
