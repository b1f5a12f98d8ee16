import { useState, useToday, back, toast, Screen, Card, Text, TextField, Button } from "graft";
import { naps, nightOn, nights } from "../data";
import { parse } from "../parse";
import { span } from "../time";

export default function Paste() {
  const today = useToday();
  const [text, setText] = useState("");
  const { good, bad } = parse(text, today);

  function run() {
    let added = 0;
    for (const { nap, day, from, to, quality } of good) {
      if (nap ? naps.count({ day, start: from }) > 0 : nightOn(day)) continue;
      if (nap) naps.add({ day, start: from, minutes: span(from, to) });
      else nights.add({ day, bed: from, wake: to, awake: 0, quality, factors: [], note: "" });
      added++;
    }
    toast(`Added ${added}, already in the diary ${good.length - added}`);
    if (bad.length > 0) setText(bad.join("\n"));
    else back();
  }

  return (
    <Screen
      title="Paste entries"
      action={
        <Button disabled={good.length === 0} onPress={run}>
          Import
        </Button>
      }
    >
      <Text color="muted">
        One entry a line: the date, the times, and then a quality from 1 to 5 or the word nap, if you like.
      </Text>
      <TextField
        label="Entries"
        multiline
        value={text}
        onChange={setText}
        placeholder={"2025-03-04 23:15-07:00 4\n2025-03-04 14:00-14:30 nap"}
      />
      {good.length > 0 && <Text>Ready to import: {good.length}</Text>}
      {bad.length > 0 && (
        <Card title="Not understood">
          {bad.map((line, index) => (
            <Text key={index} color="danger">
              {line}
            </Text>
          ))}
        </Card>
      )}
    </Screen>
  );
}
