import {
  useState,
  useStored,
  useToday,
  back,
  confirm,
  Screen,
  Row,
  Button,
  TextField,
  NumberField,
  Select,
  Switch,
  DatePicker,
} from "graft";
import { DEFAULT_PLACES, UNITS, type Item, type Place } from "../model";

export default function Edit({ id }: { id?: string }) {
  const [items, setItems] = useStored<Item[]>("items", []);
  const [places] = useStored<Place[]>("places", DEFAULT_PLACES);
  const today = useToday();
  const existing = items.find((item) => item.id === id);
  const [name, setName] = useState(existing?.name ?? "");
  const [amount, setAmount] = useState<number | null>(existing?.amount ?? 1);
  const [unit, setUnit] = useState(existing?.unit ?? UNITS[0]);
  const [placeId, setPlaceId] = useState(existing?.placeId ?? places[0].id);
  const [bestBefore, setBestBefore] = useState<string | null>(existing ? existing.bestBefore : today);
  const valid = name.trim() !== "" && amount !== null && amount > 0;

  function save() {
    if (!valid) return;
    const saved: Item = {
      id: existing?.id ?? crypto.randomUUID(),
      name: name.trim(),
      amount,
      unit,
      placeId,
      bestBefore,
    };
    setItems((all) =>
      existing ? all.map((item) => (item.id === saved.id ? saved : item)) : [...all, saved],
    );
    back();
  }

  async function useUp() {
    if (!(await confirm(`„${existing?.name}“ aus dem Vorrat entfernen?`))) return;
    setItems((all) => all.filter((item) => item.id !== id));
    back();
  }

  return (
    <Screen
      title={existing ? "Artikel bearbeiten" : "Artikel anlegen"}
      action={
        <Button disabled={!valid} onPress={save}>
          Speichern
        </Button>
      }
    >
      <TextField label="Name" value={name} onChange={setName} />
      <Row>
        <NumberField grow label="Menge" min={0} value={amount} onChange={setAmount} />
        <Select grow label="Einheit" options={UNITS} value={unit} onChange={setUnit} />
      </Row>
      <Select
        label="Ort"
        options={places.map((place) => ({ label: place.name, value: place.id }))}
        value={placeId}
        onChange={setPlaceId}
      />
      <Switch
        label="Hat ein Datum"
        value={bestBefore !== null}
        onChange={(on) => setBestBefore(on ? today : null)}
      />
      {bestBefore !== null && (
        <DatePicker label="Mindestens haltbar bis" value={bestBefore} onChange={setBestBefore} />
      )}
      {existing && (
        <Button variant="danger" onPress={useUp}>
          Aufgebraucht
        </Button>
      )}
    </Screen>
  );
}
