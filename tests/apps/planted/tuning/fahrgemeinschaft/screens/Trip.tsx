import {
  useState,
  useToday,
  back,
  confirm,
  Screen,
  DatePicker,
  Select,
  Chips,
  TextField,
  Button,
} from "graft";
import { trips, allPeople, nameOf, nextDriver, othersThan } from "../data";

export default function Trip({ id }: { id?: string }) {
  const today = useToday();
  const trip = id ? trips.get(id) : undefined;
  const everyone = allPeople().map((person) => person.id);
  const [day, setDay] = useState(trip?.day ?? today);
  const [driver, setDriver] = useState(trip?.driver ?? nextDriver()?.id ?? everyone[0] ?? "");
  const [riders, setRiders] = useState<string[]>(trip?.riders ?? othersThan(driver));
  const [note, setNote] = useState(trip?.note ?? "");

  // An old trip may name people who have left since.
  const ids = [...new Set([...everyone, ...(trip ? [trip.driver, ...trip.riders] : [])])];
  const options = ids.map((value) => ({ label: nameOf(value), value }));

  function changeDriver(next: string) {
    // A passenger who takes the wheel swaps seats with the driver.
    setRiders(riders.map((rider) => (rider === next ? driver : rider)));
    setDriver(next);
  }

  function save() {
    const fields = { day, driver, riders, note: note.trim() };
    if (trip) trips.update(trip.id, fields);
    else trips.add(fields);
    back();
  }

  async function remove() {
    if (!trip || !(await confirm("Diese Fahrt löschen?"))) return;
    trips.remove(trip.id);
    back();
  }

  return (
    <Screen
      title={trip ? "Fahrt bearbeiten" : "Neue Fahrt"}
      action={
        <Button disabled={!driver} onPress={save}>
          Speichern
        </Button>
      }
    >
      <DatePicker label="Tag" value={day} onChange={setDay} />
      <Select
        label="Am Steuer"
        options={options}
        value={driver}
        onChange={(value) => changeDriver(String(value))}
      />
      <Chips
        label="Mitgefahren"
        options={options.filter((option) => option.value !== driver)}
        value={riders}
        onChange={(values) => setRiders(values.map(String))}
      />
      <TextField label="Notiz" placeholder="Nur Hinweg" value={note} onChange={setNote} />
      {trip && (
        <Button variant="danger" onPress={remove}>
          Fahrt löschen
        </Button>
      )}
    </Screen>
  );
}
