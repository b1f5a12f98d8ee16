import {
  useState,
  useToday,
  store,
  back,
  navigate,
  Screen,
  Text,
  Select,
  DatePicker,
  TextField,
  Button,
} from "graft";
import { rounds, formatOf, FORMATS, BOWS } from "../data";

export default function Details({ id }: { id?: string }) {
  const today = useToday();
  const round = id ? rounds.get(id) : undefined;
  const [format, setFormat] = useState(round?.format ?? FORMATS[0].key);
  const [bow, setBow] = useState(round?.bow ?? store.get<string>("lastBow", BOWS[0]));
  const [day, setDay] = useState(round?.day ?? today);
  const [notes, setNotes] = useState(round?.notes ?? "");
  const { ends, arrows } = formatOf(format);
  function save() {
    const fields = { format, bow, day, notes: notes.trim() };
    back();
    if (round) return rounds.update(round.id, fields);
    store.set("lastBow", bow);
    navigate("Round", { id: rounds.add({ ...fields, ends: [] }) });
  }
  return (
    <Screen title={round ? "Round details" : "New round"}>
      <Select
        label="Round"
        disabled={!!round && round.ends.length > 0}
        options={FORMATS.map((f) => ({ label: f.name, value: f.key }))}
        value={format}
        onChange={(value) => setFormat(String(value))}
      />
      <Text color="muted">
        {ends} ends of {arrows} arrows, out of {ends * arrows * 10}
      </Text>
      <Select label="Bow" options={BOWS} value={bow} onChange={(value) => setBow(String(value))} />
      <DatePicker label="Day" max={today} value={day} onChange={setDay} />
      <TextField
        multiline
        label="Notes"
        placeholder="Light wind, sight at 6.2"
        value={notes}
        onChange={setNotes}
      />
      <Button onPress={save}>{round ? "Save" : "Start"}</Button>
    </Screen>
  );
}
