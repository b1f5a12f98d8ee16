import {
  useState,
  useToday,
  back,
  Screen,
  Button,
  DatePicker,
  Stepper,
  Switch,
  Select,
  NumberField,
  TextField,
} from "graft";
import { TEMPERS, inspections } from "../data";

export default function EditInspection({ hiveId, id }: { hiveId: string; id?: string }) {
  const today = useToday();
  const old = id ? inspections.get(id) : undefined;
  const [day, setDay] = useState(old?.day ?? today);
  const [broodFrames, setBroodFrames] = useState(old?.broodFrames ?? 0);
  const [queenSeen, setQueenSeen] = useState(old?.queenSeen ?? false);
  const [temper, setTemper] = useState(old?.temper ?? TEMPERS[0]);
  const [mites, setMites] = useState<number | null>(old?.mites ?? null);
  const [note, setNote] = useState(old?.note ?? "");

  function save() {
    const fields = { hiveId, day, broodFrames, queenSeen, temper, mites, note: note.trim() };
    if (old) inspections.update(old.id, fields);
    else inspections.add(fields);
    back();
  }

  return (
    <Screen title="Durchsicht" action={<Button onPress={save}>Speichern</Button>}>
      <DatePicker label="Datum" value={day} max={today} onChange={setDay} />
      <Stepper label="Brutwaben" value={broodFrames} min={0} max={24} onChange={setBroodFrames} />
      <Switch label="Königin gesehen" value={queenSeen} onChange={setQueenSeen} />
      <Select
        label="Verhalten"
        options={TEMPERS}
        value={temper}
        onChange={(value) => setTemper(String(value))}
      />
      <NumberField label="Milben pro Tag" value={mites} min={0} onChange={setMites} />
      <TextField label="Notiz" multiline value={note} onChange={setNote} />
    </Screen>
  );
}
