import {
  useState,
  useToday,
  back,
  Screen,
  Row,
  Button,
  NumberField,
  TextField,
  DatePicker,
  Switch,
} from "graft";
import { deposits, yen } from "../data";

export default function Deposit({ goalId, id }: { goalId: string; id?: string }) {
  const today = useToday();
  const old = id ? deposits.get(id) : undefined;
  const [amount, setAmount] = useState<number | null>(old ? Math.abs(old.amount) : null);
  const [out, setOut] = useState(old ? old.amount < 0 : false);
  const [day, setDay] = useState(old?.day ?? today);
  const [memo, setMemo] = useState(old?.memo ?? "");
  const size = Math.round(amount ?? 0);
  function save() {
    if (size < 1) return;
    const fields = { goalId, day, amount: out ? -size : size, memo: memo.trim() };
    if (old) deposits.update(old.id, fields);
    else deposits.add(fields);
    back();
  }
  return (
    <Screen
      title={old ? "記録の編集" : "新しい記録"}
      action={
        <Button disabled={size < 1} onPress={save}>
          保存
        </Button>
      }
    >
      <NumberField label="金額" min={0} value={amount} onChange={setAmount} />
      <Row wrap>
        {[500, 1000, 10000].map((n) => (
          <Button
            key={n}
            variant="secondary"
            onPress={() => setAmount((a) => (a ?? 0) + n)}
          >{`+${yen(n)}`}</Button>
        ))}
      </Row>
      <Switch label="引き出しとして記録" value={out} onChange={setOut} />
      <DatePicker label="日付" value={day} onChange={setDay} />
      <TextField label="メモ" placeholder="給料日" value={memo} onChange={setMemo} />
    </Screen>
  );
}
