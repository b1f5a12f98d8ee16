import { useState, Screen, Text, TextField, Button, List, ListItem, Empty } from "graft";
import { holidays } from "../data";
import { parseHoliday, showDay } from "../dates";

export default function Holidays() {
  const [text, setText] = useState("");
  const [unread, setUnread] = useState(0);
  const rows = holidays.query({ orderBy: "day" });
  function importLines() {
    const bad: string[] = [];
    for (const line of text
      .split("\n")
      .map((l) => l.trim())
      .filter(Boolean)) {
      const holiday = parseHoliday(line);
      if (!holiday) {
        bad.push(line);
        continue;
      }
      const same = holidays.query({ where: { day: holiday.day } }).at(0);
      if (same) holidays.update(same.id, holiday);
      else holidays.add(holiday);
    }
    setText(bad.join("\n"));
    setUnread(bad.length);
  }
  return (
    <Screen title="Feiertage">
      <Text color="muted">Feiertage und Wochenenden kosten keinen Urlaubstag.</Text>
      <TextField
        multiline
        label="Ein Feiertag pro Zeile"
        placeholder={"01.05.2026 Tag der Arbeit\n25.12.2026 Weihnachten"}
        value={text}
        onChange={setText}
      />
      {unread > 0 && <Text color="danger">{`Zeilen ohne gültiges Datum: ${unread}`}</Text>}
      <Button disabled={!text.trim()} onPress={importLines}>
        Übernehmen
      </Button>
      {rows.length === 0 && <Empty icon="calendar" title="Noch keine Feiertage" />}
      <List
        items={rows}
        render={(holiday) => (
          <ListItem
            title={holiday.name}
            subtitle={showDay(holiday.day)}
            onDelete={() => holidays.remove(holiday.id)}
          />
        )}
      />
    </Screen>
  );
}
