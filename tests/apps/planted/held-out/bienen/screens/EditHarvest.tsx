import { useState, useToday, back, toast, Screen, Button, DatePicker, Select, NumberField } from "graft";
import { VARIETIES, harvests } from "../data";

export default function EditHarvest({ hiveId, id }: { hiveId: string; id?: string }) {
  const today = useToday();
  const old = id ? harvests.get(id) : undefined;
  const [day, setDay] = useState(old?.day ?? today);
  const [kg, setKg] = useState<number | null>(old?.kg ?? null);
  const [variety, setVariety] = useState(old?.variety ?? VARIETIES[0]);
  const options = old && !VARIETIES.includes(old.variety) ? [...VARIETIES, old.variety] : VARIETIES;

  function save() {
    if (kg === null || kg <= 0) {
      toast("Bitte eine Menge eingeben.");
      return;
    }
    if (old) harvests.update(old.id, { day, kg, variety });
    else harvests.add({ hiveId, day, kg, variety });
    back();
  }

  return (
    <Screen title="Ernte" action={<Button onPress={save}>Speichern</Button>}>
      <DatePicker label="Datum" value={day} onChange={setDay} />
      <NumberField label="Menge in kg" value={kg} min={0} onChange={setKg} />
      <Select
        label="Sorte"
        options={options}
        value={variety}
        onChange={(value) => setVariety(String(value))}
      />
    </Screen>
  );
}
