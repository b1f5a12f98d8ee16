import {
  useState,
  useToday,
  back,
  toast,
  Screen,
  TextField,
  DatePicker,
  Stepper,
  NumberField,
  Button,
} from "graft";
import { trips, places } from "../data";

export default function TripEdit({ id }: { id?: string }) {
  const today = useToday();
  const old = id ? trips.get(id) : undefined;
  const [name, setName] = useState(old?.name ?? "");
  const [start, setStart] = useState(old?.start ?? today);
  const [days, setDays] = useState(old?.days ?? 3);
  const [people, setPeople] = useState(old?.people ?? 2);
  const [budget, setBudget] = useState<number | null>(old?.budget ?? null);
  function save() {
    if (!name.trim()) {
      toast("旅行の名前を入力してください");
      return;
    }
    const fields = { name: name.trim(), start, days, people, budget };
    if (id && old) {
      trips.update(id, fields);
      // Places on days that were cut off move to the last day.
      for (const place of [...places.query({ where: { tripId: id } })])
        if (place.day > days) places.update(place.id, { day: days });
    } else trips.add(fields);
    back();
  }
  return (
    <Screen title={old ? "旅行を編集" : "新しい旅行"} action={<Button onPress={save}>保存</Button>}>
      <TextField label="旅行の名前" placeholder="京都旅行" value={name} onChange={setName} />
      <DatePicker label="出発日" value={start} onChange={setStart} />
      <Stepper label="日数" min={1} max={14} value={days} onChange={(n) => setDays(Math.round(n))} />
      <Stepper label="人数" min={1} max={20} value={people} onChange={(n) => setPeople(Math.round(n))} />
      <NumberField label="予算" min={0} value={budget} onChange={setBudget} />
    </Screen>
  );
}
