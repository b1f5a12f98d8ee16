import {
  useState,
  useToday,
  back,
  Screen,
  Button,
  TextField,
  NumberField,
  Select,
  Switch,
  DatePicker,
} from "graft";
import { goals, KINDS } from "../data";

export default function GoalForm({ id }: { id?: string }) {
  const today = useToday();
  const old = id ? goals.get(id) : undefined;
  const [name, setName] = useState(old?.name ?? "");
  const [target, setTarget] = useState<number | null>(old?.target ?? null);
  const [kind, setKind] = useState(old?.kind ?? "other");
  const [deadline, setDeadline] = useState<string | null>(old?.deadline ?? null);
  const valid = name.trim() !== "" && target !== null && target >= 1;
  function save() {
    if (!valid) return;
    const fields = { name: name.trim(), target: Math.round(target), kind, deadline };
    if (old) goals.update(old.id, fields);
    else goals.add(fields);
    back();
  }
  return (
    <Screen
      title={old ? "目標の編集" : "新しい目標"}
      action={
        <Button disabled={!valid} onPress={save}>
          保存
        </Button>
      }
    >
      <TextField label="名前" placeholder="沖縄旅行" value={name} onChange={setName} />
      <NumberField label="目標額" min={0} value={target} onChange={setTarget} />
      <Select
        label="種類"
        options={KINDS.map(({ label, value }) => ({ label, value }))}
        value={kind}
        onChange={(v) => setKind(String(v))}
      />
      <Switch
        label="期限を決める"
        value={deadline !== null}
        onChange={(on) => setDeadline(on ? `${today.slice(0, 4)}-12-31` : null)}
      />
      {deadline !== null && <DatePicker label="期限" value={deadline} onChange={setDeadline} />}
    </Screen>
  );
}
