import {
  useState,
  back,
  toast,
  confirm,
  Screen,
  TextField,
  Select,
  TimePicker,
  NumberField,
  Checkbox,
  Button,
  Empty,
} from "graft";
import { trips, places, dayLabels, CATEGORIES } from "../data";

export default function PlaceEdit({
  tripId,
  day: firstDay,
  id,
}: {
  tripId: string;
  day: number;
  id?: string;
}) {
  const trip = trips.get(tripId);
  const old = id ? places.get(id) : undefined;
  const [name, setName] = useState(old?.name ?? "");
  const [day, setDay] = useState(old?.day ?? firstDay);
  const [time, setTime] = useState(old?.time ?? "10:00");
  const [category, setCategory] = useState(old?.category ?? "観光");
  const [cost, setCost] = useState<number | null>(old?.cost ?? null);
  const [paid, setPaid] = useState(old?.paid ?? false);
  if (!trip)
    return (
      <Screen title="場所">
        <Empty title="この旅行は削除されました" />
      </Screen>
    );
  function save() {
    if (!name.trim()) {
      toast("場所の名前を入力してください");
      return;
    }
    const fields = { tripId, day, time, name: name.trim(), category, cost: cost ?? 0, paid };
    if (id && old) places.update(id, fields);
    else places.add(fields);
    back();
  }
  async function remove() {
    if (!id || !(await confirm("この場所を削除しますか?"))) return;
    places.remove(id);
    back();
  }
  return (
    <Screen title={old ? "場所を編集" : "場所を追加"} action={<Button onPress={save}>保存</Button>}>
      <TextField label="場所" placeholder="清水寺" value={name} onChange={setName} />
      <Select
        label="日程"
        options={dayLabels(trip).map((label, i) => ({ label, value: i + 1 }))}
        value={day}
        onChange={(value) => setDay(Number(value))}
      />
      <TimePicker label="時刻" value={time} onChange={setTime} />
      <Select
        label="分類"
        options={CATEGORIES}
        value={category}
        onChange={(value) => setCategory(String(value))}
      />
      <NumberField label="費用" min={0} value={cost} onChange={setCost} />
      <Checkbox label="支払済" value={paid} onChange={setPaid} />
      {old && (
        <Button variant="danger" onPress={remove}>
          削除
        </Button>
      )}
    </Screen>
  );
}
