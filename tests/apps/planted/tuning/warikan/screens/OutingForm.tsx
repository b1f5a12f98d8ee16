import { useState, useToday, back, toast, Screen, Text, TextField, DatePicker, Chips, Button } from "graft";
import { friends, involved, nameOf, outings } from "../data";

export default function OutingForm({ id }: { id?: string }) {
  const old = id ? outings.get(id) : undefined;
  const today = useToday();
  const options = friends.query({ orderBy: "name" }).map((f) => ({ label: f.name, value: f.id }));
  const [title, setTitle] = useState(old?.title ?? "");
  const [day, setDay] = useState(old?.day ?? today);
  const [memberIds, setMemberIds] = useState<string[]>(old?.memberIds ?? options.map((o) => o.value));

  function save() {
    if (!title.trim()) return toast("行き先を入力してください");
    if (memberIds.length < 2) return toast("参加者を2人以上選んでください");
    const fields = { title: title.trim(), day, memberIds };
    if (id) {
      const missing = [...involved(id)].find((member) => !memberIds.includes(member));
      if (missing) return toast(`${nameOf(missing)}さんは支払いの記録があるため外せません`);
      outings.update(id, fields);
    } else outings.add(fields);
    back();
  }

  return (
    <Screen title={id ? "おでかけの編集" : "新しいおでかけ"} action={<Button onPress={save}>保存</Button>}>
      <TextField label="行き先" placeholder="箱根の温泉" value={title} onChange={setTitle} />
      <DatePicker label="日付" value={day} onChange={setDay} />
      <Chips label="参加者" options={options} value={memberIds} onChange={setMemberIds} />
      {options.length < 2 && <Text color="muted">先に「友だち」で2人以上登録してください。</Text>}
    </Screen>
  );
}
