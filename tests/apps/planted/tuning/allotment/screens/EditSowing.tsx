import {
  useState,
  useToday,
  back,
  toast,
  Screen,
  TextField,
  Stepper,
  Select,
  DatePicker,
  Button,
} from "graft";
import { beds, sowings, DEFAULT_DAYS } from "../data";

export default function EditSowing({ id, bedId }: { id?: string; bedId?: string }) {
  const today = useToday();
  const sowing = id ? sowings.get(id) : undefined;
  const [crop, setCrop] = useState(sowing?.crop ?? "");
  const [bed, setBed] = useState(sowing?.bedId ?? bedId ?? "");
  const [sown, setSown] = useState(sowing?.sown ?? today);
  const [days, setDays] = useState(sowing?.days ?? DEFAULT_DAYS);
  const options = [...beds.query({ orderBy: "name" })].map((row) => ({ label: row.name, value: row.id }));
  function save() {
    if (!crop.trim()) return toast("Say what you sowed.");
    if (!beds.get(bed)) return toast("Choose a bed.");
    const fields = { crop: crop.trim(), bedId: bed, sown, days };
    if (sowing) sowings.update(sowing.id, fields);
    else sowings.add({ ...fields, cleared: false });
    back();
  }
  return (
    <Screen title={sowing ? "Edit sowing" : "New sowing"} action={<Button onPress={save}>Save</Button>}>
      <TextField label="Crop" value={crop} onChange={setCrop} placeholder="Carrots" />
      <Select label="Bed" options={options} value={bed} onChange={(value) => setBed(String(value))} />
      <DatePicker label="Sown on" value={sown} onChange={setSown} />
      <Stepper label="Days to harvest" value={days} onChange={setDays} min={1} max={730} />
    </Screen>
  );
}
