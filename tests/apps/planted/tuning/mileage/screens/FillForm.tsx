import { store, useState, useToday, back, Screen, DatePicker, NumberField, Button, Text } from "graft";
import { fillKey, type Fill } from "../log";

export default function FillForm({ id }: { id?: string }) {
  const today = useToday();
  const old = id ? store.get<Fill | null>(fillKey(id), null) : null;
  const [date, setDate] = useState(old?.date ?? today);
  const [odometer, setOdometer] = useState<number | null>(old?.odometer ?? null);
  const [litres, setLitres] = useState<number | null>(old?.litres ?? null);
  const [cost, setCost] = useState<number | null>(old?.cost ?? null);
  const complete = odometer !== null && litres !== null && litres > 0 && cost !== null;

  function save() {
    if (!complete) return;
    const fill: Fill = { id: id ?? crypto.randomUUID(), date, odometer, litres, cost };
    store.set(fillKey(fill.id), fill);
    back();
  }

  return (
    <Screen
      title={id ? "Edit fill-up" : "New fill-up"}
      action={
        <Button disabled={!complete} onPress={save}>
          Save
        </Button>
      }
    >
      <DatePicker label="Date" value={date} onChange={setDate} />
      <NumberField label="Odometer (km)" min={0} value={odometer} onChange={setOdometer} />
      <NumberField label="Litres" min={0} value={litres} onChange={setLitres} />
      <NumberField label="Total cost" min={0} value={cost} onChange={setCost} />
      {complete && <Text color="muted">€{(cost / litres).toFixed(3)} a litre</Text>}
    </Screen>
  );
}
