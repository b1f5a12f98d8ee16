import {
  useState,
  useToday,
  back,
  Screen,
  Button,
  Select,
  DatePicker,
  NumberField,
  TextField,
  Switch,
} from "graft";
import { entries, clientOptions } from "../data";

export default function Entry({ id }: { id?: string }) {
  const today = useToday();
  const old = id ? entries.get(id) : undefined;
  const options = clientOptions();
  const [clientId, setClientId] = useState(old?.clientId ?? options[0]?.value ?? "");
  const [day, setDay] = useState(old?.day ?? today);
  const [hours, setHours] = useState<number | null>(old?.hours ?? null);
  const [note, setNote] = useState(old?.note ?? "");
  const [billable, setBillable] = useState(old?.billable ?? true);
  function save() {
    if (!hours || !clientId) return;
    const fields = { clientId, day, hours, note: note.trim(), billable };
    if (old) entries.update(old.id, fields);
    else entries.add(fields);
    back();
  }
  return (
    <Screen
      title={old ? "Edit entry" : "New entry"}
      action={
        <Button disabled={!hours || !clientId} onPress={save}>
          Save
        </Button>
      }
    >
      <Select label="Client" options={options} value={clientId} onChange={(v) => setClientId(String(v))} />
      <DatePicker label="Day" value={day} onChange={setDay} />
      <NumberField label="Hours" min={0} max={24} value={hours} onChange={setHours} />
      <TextField label="Note" placeholder="What you worked on" value={note} onChange={setNote} />
      <Switch label="Billable" value={billable} onChange={setBillable} />
    </Screen>
  );
}
