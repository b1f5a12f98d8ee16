import { useState, useToday, back, Screen, TextField, NumberField, DatePicker, Select, Button } from "graft";
import { useCategories, useEntries, type Entry } from "../model";

export default function Edit({ id }: { id?: string }) {
  const today = useToday();
  const [entries, setEntries] = useEntries();
  const [categories] = useCategories();
  const existing = entries.find((entry) => entry.id === id);
  const [memo, setMemo] = useState(existing?.memo ?? "");
  const [amount, setAmount] = useState<number | null>(existing?.amount ?? null);
  const [date, setDate] = useState(existing?.date ?? today);
  const [categoryId, setCategoryId] = useState(existing?.categoryId ?? categories[0].id);
  const valid = memo.trim() !== "" && amount !== null && amount >= 1;

  function save() {
    if (!valid) return;
    const saved: Entry = {
      id: id ?? crypto.randomUUID(),
      date,
      memo: memo.trim(),
      amount: Math.round(amount),
      categoryId,
    };
    setEntries((all) => (existing ? all.map((entry) => (entry.id === id ? saved : entry)) : [...all, saved]));
    back();
  }

  return (
    <Screen
      title={existing ? "支出を編集" : "新しい支出"}
      action={
        <Button disabled={!valid} onPress={save}>
          保存
        </Button>
      }
    >
      <TextField label="内容" value={memo} onChange={setMemo} placeholder="スーパーで買い物" />
      <NumberField label="金額" value={amount} min={0} onChange={setAmount} />
      <DatePicker label="日付" value={date} onChange={setDate} />
      <Select
        label="費目"
        value={categoryId}
        onChange={setCategoryId}
        options={categories.map((category) => ({ label: category.name, value: category.id }))}
      />
    </Screen>
  );
}
