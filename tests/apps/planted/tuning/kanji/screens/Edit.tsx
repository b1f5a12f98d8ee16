import { useState, useToday, back, confirm, Screen, Text, TextField, Button } from "graft";
import { words, findWord, LEVELS } from "../data";
import { parseReadings } from "../parse";

export default function Edit({ id }: { id?: string }) {
  const today = useToday();
  const word = id ? words.get(id) : undefined;
  const [kanji, setKanji] = useState(word?.kanji ?? "");
  const [kana, setKana] = useState(word?.readings.join("、") ?? "");
  const [meaning, setMeaning] = useState(word?.meaning ?? "");
  const [error, setError] = useState("");

  function save() {
    const fields = { kanji: kanji.trim(), readings: parseReadings(kana), meaning: meaning.trim() };
    if (!fields.kanji) return setError("漢字を入力してください。");
    if (fields.readings.length === 0) return setError("読みは、ひらがなかカタカナで入力してください。");
    const same = findWord(fields.kanji);
    if (same && same.id !== id) return setError("この漢字はすでに登録されています。");
    if (word) words.update(word.id, fields);
    else words.add({ ...fields, level: 0, due: today });
    back();
  }

  async function restart(wordId: string) {
    if (await confirm("この漢字を未習得に戻しますか？")) words.update(wordId, { level: 0, due: today });
  }

  return (
    <Screen title={word ? "漢字を編集" : "漢字を追加"} action={<Button onPress={save}>保存</Button>}>
      <TextField label="漢字" placeholder="山" value={kanji} onChange={setKanji} />
      <TextField label="読み" placeholder="やま、さん" value={kana} onChange={setKana} />
      <TextField label="意味" placeholder="mountain" value={meaning} onChange={setMeaning} />
      {error !== "" && <Text color="danger">{error}</Text>}
      {word && <Text variant="caption">{`${LEVELS[word.level]}・次の復習 ${word.due}`}</Text>}
      {word && word.level > 0 && (
        <Button variant="danger" onPress={() => restart(word.id)}>
          覚え直す
        </Button>
      )}
    </Screen>
  );
}
