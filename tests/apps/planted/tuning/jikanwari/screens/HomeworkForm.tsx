import { useState, useToday, back, Screen, TextField, Select, DatePicker, Button } from "graft";
import { homework, OTHER, addDays, subjects } from "../data";

export default function HomeworkForm({ id, forSubject }: { id?: string; forSubject?: string }) {
  const today = useToday();
  const row = id ? homework.get(id) : undefined;
  const [title, setTitle] = useState(row?.title ?? "");
  const [subject, setSubject] = useState(row?.subject ?? forSubject ?? OTHER);
  const [due, setDue] = useState(row?.due ?? addDays(today, 1));
  // 時間割から消えた教科の宿題も、そのまま編集できるようにする。
  const options = [...new Set([...subjects(), subject, OTHER])];

  function save() {
    const fields = { title: title.trim(), subject, due };
    if (row) homework.update(row.id, fields);
    else homework.add({ ...fields, done: false });
    back();
  }

  return (
    <Screen
      title={id ? "宿題の編集" : "新しい宿題"}
      action={
        <Button disabled={!title.trim()} onPress={save}>
          保存
        </Button>
      }
    >
      <TextField label="内容" placeholder="漢字ドリル 12ページ" value={title} onChange={setTitle} />
      <Select
        label="教科"
        options={options}
        value={subject}
        onChange={(value) => setSubject(String(value))}
      />
      <DatePicker label="提出日" value={due} onChange={setDue} />
    </Screen>
  );
}
