import {
  useState,
  useToday,
  back,
  store,
  Screen,
  Text,
  Button,
  DatePicker,
  NumberField,
  TextField,
  Select,
} from "graft";
import { KINDS, lastShoe, runs, shoeOptions, shoes } from "../data";
import { formatTime } from "../format";
import { parseTime } from "../parse";

export default function EditRun({ id }: { id?: string }) {
  const today = useToday();
  const run = id ? runs.get(id) : undefined;
  const [day, setDay] = useState(run?.day ?? today);
  const [km, setKm] = useState<number | null>(run?.km ?? null);
  const [time, setTime] = useState(run ? formatTime(run.seconds) : "");
  const [kind, setKind] = useState(run?.kind ?? KINDS[0]);
  const [shoeId, setShoeId] = useState(run ? (shoes.get(run.shoeId)?.id ?? "") : lastShoe());
  const [note, setNote] = useState(run?.note ?? "");
  const [problem, setProblem] = useState("");
  function save() {
    const seconds = parseTime(time);
    if (km === null || km <= 0) return setProblem("Enter the distance.");
    if (seconds === null) return setProblem("Enter the time, such as 42:30.");
    const fields = { day, km, seconds, kind, shoeId, note: note.trim() };
    if (run) runs.update(run.id, fields);
    else {
      runs.add(fields);
      store.set("lastShoe", shoeId);
    }
    back();
  }
  return (
    <Screen title={run ? "Edit run" : "New run"} action={<Button onPress={save}>Save</Button>}>
      <DatePicker label="Day" value={day} onChange={setDay} />
      <NumberField label="Distance (km)" value={km} min={0} max={500} onChange={setKm} />
      <TextField label="Time" placeholder="42:30" value={time} onChange={setTime} />
      <Select label="Kind" options={KINDS} value={kind} onChange={setKind} />
      <Select label="Shoe" options={shoeOptions(shoeId)} value={shoeId} onChange={setShoeId} />
      <TextField label="Note" value={note} onChange={setNote} />
      {problem !== "" && <Text color="danger">{problem}</Text>}
    </Screen>
  );
}
