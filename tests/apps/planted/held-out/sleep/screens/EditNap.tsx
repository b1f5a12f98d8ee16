import { useState, useToday, back, toast, Screen, Button, DatePicker, TimePicker, NumberField } from "graft";
import { naps } from "../data";

export default function EditNap({ id }: { id?: string }) {
  const today = useToday();
  const nap = id ? naps.get(id) : undefined;
  const [day, setDay] = useState(nap?.day ?? today);
  const [start, setStart] = useState(nap?.start ?? "14:00");
  const [minutes, setMinutes] = useState<number | null>(nap?.minutes ?? 20);

  function save() {
    if (!minutes || minutes < 1) {
      toast("Enter how long the nap was.");
      return;
    }
    const fields = { day, start, minutes: Math.round(minutes) };
    if (nap) naps.update(nap.id, fields);
    else naps.add(fields);
    back();
  }

  return (
    <Screen title={nap ? "Edit nap" : "New nap"} action={<Button onPress={save}>Save</Button>}>
      <DatePicker label="Day" value={day} max={today} onChange={setDay} />
      <TimePicker label="Start" value={start} onChange={setStart} />
      <NumberField label="Minutes" value={minutes} min={1} onChange={setMinutes} />
    </Screen>
  );
}
