import { useState, back, toast, Screen, Text, TextField, Button, List, ListItem } from "graft";
import { OTHER, dayLabel, useEntries, yen, type Entry } from "../model";
import { parseStatement } from "../statement";

export default function Import() {
  const [entries, setEntries] = useEntries();
  const [text, setText] = useState("");
  const { lines, skipped } = parseStatement(text);

  // 同じ内容の支出があれば、その費目を引き継ぐ
  function guessCategory(memo: string): string {
    return entries.filter((entry) => entry.memo === memo).pop()?.categoryId ?? OTHER.id;
  }

  function add() {
    const added: Entry[] = lines.map((line) => ({
      ...line,
      id: crypto.randomUUID(),
      categoryId: guessCategory(line.memo),
    }));
    setEntries((all) => [...all, ...added]);
    toast(`${added.length}件を取り込みました`);
    back();
  }

  return (
    <Screen
      title="明細の取り込み"
      action={
        <Button disabled={lines.length === 0} onPress={add}>
          取り込む
        </Button>
      }
    >
      <Text variant="caption">日付、店名、金額の順に、改行か「;」で区切って貼り付けてください。</Text>
      <TextField
        multiline
        label="利用明細"
        value={text}
        onChange={setText}
        placeholder="2026/03/05 イオン 3,280円"
      />
      {skipped > 0 && <Text color="warning">{`${skipped}行は読み取れませんでした`}</Text>}
      <List>
        {lines.map((line, index) => (
          <ListItem
            key={index}
            title={line.memo}
            subtitle={dayLabel(line.date)}
            trailing={yen(line.amount)}
          />
        ))}
      </List>
    </Screen>
  );
}
