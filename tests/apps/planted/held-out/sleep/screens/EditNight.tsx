import {
  useState,
  useToday,
  back,
  confirm,
  Screen,
  Text,
  Button,
  DatePicker,
  TimePicker,
  Stepper,
  Rating,
  Chips,
  TextField,
} from "graft";
import { FACTORS, asleep, nightOn, nights } from "../data";
import { duration } from "../time";

export default function EditNight({ id }: { id?: string }) {
  const today = useToday();
  const night = id ? nights.get(id) : undefined;
  const [day, setDay] = useState(night?.day ?? today);
  const [bed, setBed] = useState(night?.bed ?? "23:00");
  const [wake, setWake] = useState(night?.wake ?? "07:00");
  const [awake, setAwake] = useState(night?.awake ?? 0);
  const [quality, setQuality] = useState(night?.quality ?? 0);
  const [factors, setFactors] = useState<string[]>(night?.factors ?? []);
  const [note, setNote] = useState(night?.note ?? "");
  if (id && !night)
    return (
      <Screen title="Night">
        <Text>This night was deleted.</Text>
      </Screen>
    );
  const minutes = asleep({ bed, wake, awake });

  async function save() {
    const other = nightOn(day);
    if (other && other.id !== id) {
      if (!(await confirm("That day already has a night. Replace it?"))) return;
      nights.remove(other.id);
    }
    const fields = { day, bed, wake, awake, quality, factors, note: note.trim() };
    if (id) nights.update(id, fields);
    else nights.add(fields);
    back();
  }

  async function remove() {
    if (!id || !(await confirm("Delete this night?"))) return;
    nights.remove(id);
    back();
  }

  return (
    <Screen
      title={id ? "Edit night" : "New night"}
      action={
        <Button disabled={minutes <= 0} onPress={save}>
          Save
        </Button>
      }
    >
      <DatePicker label="Morning of" value={day} max={today} onChange={setDay} />
      <TimePicker label="Went to bed" value={bed} onChange={setBed} />
      <TimePicker label="Got up" value={wake} onChange={setWake} />
      <Stepper label="Minutes awake" value={awake} min={0} max={480} step={5} onChange={setAwake} />
      {minutes > 0 ? (
        <Text bold>Asleep for {duration(minutes)}</Text>
      ) : (
        <Text color="danger">These times leave no sleep.</Text>
      )}
      <Rating label="Quality" value={quality} onChange={setQuality} />
      <Chips label="The evening before" options={FACTORS} value={factors} onChange={setFactors} />
      <TextField label="Note" multiline value={note} onChange={setNote} />
      {id && (
        <Button variant="danger" onPress={remove}>
          Delete night
        </Button>
      )}
    </Screen>
  );
}
