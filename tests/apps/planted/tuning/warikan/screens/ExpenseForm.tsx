import { useState, back, toast, Screen, Text, TextField, NumberField, Select, Chips, Button } from "graft";
import { expenses, nameOf, outings, yen } from "../data";

export default function ExpenseForm({ outingId, id }: { outingId: string; id?: string }) {
  const memberIds = outings.get(outingId)?.memberIds ?? [];
  const old = id ? expenses.get(id) : undefined;
  const [title, setTitle] = useState(old?.title ?? "");
  const [amount, setAmount] = useState<number | null>(old?.amount ?? null);
  const [payerId, setPayerId] = useState(old?.payerId ?? memberIds[0] ?? "");
  const [shareIds, setShareIds] = useState<string[]>(old?.shareIds ?? memberIds);
  const options = memberIds.map((member) => ({ label: nameOf(member), value: member }));

  function save() {
    if (!title.trim()) return toast("内容を入力してください");
    if (amount === null || amount < 1) return toast("金額を入力してください");
    if (shareIds.length === 0) return toast("割る人を選んでください");
    const fields = { outingId, title: title.trim(), amount: Math.round(amount), payerId, shareIds };
    if (id) expenses.update(id, fields);
    else expenses.add(fields);
    back();
  }

  return (
    <Screen title={id ? "支払いの編集" : "新しい支払い"} action={<Button onPress={save}>保存</Button>}>
      <TextField label="内容" placeholder="ランチ" value={title} onChange={setTitle} />
      <NumberField label="金額" min={0} value={amount} onChange={setAmount} />
      <Select label="払った人" options={options} value={payerId} onChange={setPayerId} />
      <Chips label="割る人" options={options} value={shareIds} onChange={setShareIds} />
      {amount !== null && shareIds.length > 0 && (
        <Text color="muted">
          1人あたり {yen(Math.floor(amount / shareIds.length))}（端数は払った人が負担）
        </Text>
      )}
    </Screen>
  );
}
