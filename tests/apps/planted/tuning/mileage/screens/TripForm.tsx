import {
  store,
  useState,
  useToday,
  back,
  Screen,
  DatePicker,
  NumberField,
  TextField,
  Select,
  Button,
} from "graft";
import { PURPOSES, tripKey, type Trip } from "../log";

export default function TripForm({ id }: { id?: string }) {
  const today = useToday();
  const old = id ? store.get<Trip | null>(tripKey(id), null) : null;
  const [date, setDate] = useState(old?.date ?? today);
  const [route, setRoute] = useState(old?.route ?? "");
  const [km, setKm] = useState<number | null>(old?.km ?? null);
  const [purpose, setPurpose] = useState(old?.purpose ?? PURPOSES[0]);

  function save() {
    if (!route.trim() || !km) return;
    const trip: Trip = { id: id ?? crypto.randomUUID(), date, route: route.trim(), km, purpose };
    store.set(tripKey(trip.id), trip);
    back();
  }

  return (
    <Screen
      title={id ? "Edit trip" : "New trip"}
      action={
        <Button disabled={!route.trim() || !km} onPress={save}>
          Save
        </Button>
      }
    >
      <DatePicker label="Date" value={date} onChange={setDate} />
      <TextField label="Route" placeholder="Home to office" value={route} onChange={setRoute} />
      <NumberField label="Distance (km)" min={0} value={km} onChange={setKm} />
      <Select label="Purpose" options={PURPOSES} value={purpose} onChange={setPurpose} />
    </Screen>
  );
}
