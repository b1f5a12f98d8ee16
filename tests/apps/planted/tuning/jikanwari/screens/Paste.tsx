import { useState, back, confirm, toast, Screen, Text, TextField, Button, List, ListItem } from "graft";
import { lessons, DAYS, parseWeek } from "../data";

export default function Paste() {
  const [text, setText] = useState("");
  const { days, skipped } = parseWeek(text);

  async function apply() {
    const replaces = days.some(({ day }) => lessons.count({ day }) > 0);
    if (replaces && !(await confirm("入力済みの曜日は置き換わります。よろしいですか？"))) return;
    for (const { day, names } of days) {
      for (const old of [...lessons.query({ where: { day } })]) lessons.remove(old.id);
      names.forEach((subject, index) => {
        if (subject !== "-") lessons.add({ day, period: index + 1, subject, room: "", items: "" });
      });
    }
    toast(`${days.length}日分を取り込みました`);
    back();
  }

  return (
    <Screen
      title="まとめて入力"
      action={
        <Button disabled={days.length === 0} onPress={apply}>
          取り込む
        </Button>
      }
    >
      <Text color="muted">1行に1日ずつ、曜日のあとに教科を並べてください。空きの時間は「-」です。</Text>
      <TextField
        label="時間割の文字"
        multiline
        placeholder={"月 国語 算数 理科 体育\n火 社会 音楽 国語"}
        value={text}
        onChange={setText}
      />
      {skipped > 0 && <Text color="warning">読めない行が{skipped}行あります</Text>}
      <List>
        {days.map(({ day, names }) => (
          <ListItem key={day} title={`${DAYS[day]}曜日`} subtitle={names.join("、")} />
        ))}
      </List>
    </Screen>
  );
}
