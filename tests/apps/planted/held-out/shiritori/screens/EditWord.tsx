import { useState, back, toast, Screen, Text, TextField, Button } from "graft";
import { words } from "../data";
import { toHiragana, isReading } from "../kana";

export default function EditWord({ id }: { id: string }) {
  const word = words.get(id);
  const [text, setText] = useState(word?.text ?? "");
  const [kana, setKana] = useState(word?.reading ?? "");
  if (!word)
    return (
      <Screen title="ことば">
        <Text>削除されました。</Text>
      </Screen>
    );
  function save() {
    const reading = toHiragana(kana);
    if (!text.trim()) return toast("表記を入力してください");
    if (!isReading(reading)) return toast("よみはかなで入力してください");
    const same = words.query({ where: { reading } }).at(0);
    if (same && same.id !== id) return toast("同じよみのことばがあります");
    words.update(id, { text: text.trim(), reading });
    back();
  }
  return (
    <Screen title="ことばの編集" action={<Button onPress={save}>保存</Button>}>
      <TextField label="表記" value={text} onChange={setText} />
      <TextField label="よみ" value={kana} onChange={setKana} />
    </Screen>
  );
}
