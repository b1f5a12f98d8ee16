import { useState, useToday, back, toast, Screen, Button, Text, TextField, Card } from "graft";
import { entries } from "../data";
import { parseLines } from "../parse";

export default function Paste() {
  const today = useToday();
  const [text, setText] = useState("");
  const [skipped, setSkipped] = useState<string[]>([]);
  function run() {
    const { good, bad } = parseLines(text, today);
    for (const entry of good) entries.add(entry);
    toast(`Added ${good.length} ${good.length === 1 ? "entry" : "entries"}`);
    setSkipped(bad);
    setText(bad.join("\n"));
    if (bad.length === 0) back();
  }
  return (
    <Screen
      title="Paste hours"
      action={
        <Button disabled={!text.trim()} onPress={run}>
          Import
        </Button>
      }
    >
      <Text color="muted">One entry a line: day, client, hours, note. Leave out the day for today.</Text>
      <TextField
        multiline
        label="Lines"
        placeholder={"2026-03-02, Acme, 2.5, Wireframes\nAcme, 1:30, Call"}
        value={text}
        onChange={setText}
      />
      {skipped.length > 0 && (
        <Card title="Not understood" tint="warning">
          {skipped.map((line, i) => (
            <Text key={i}>{line}</Text>
          ))}
          <Text variant="caption">Check the client's name and the hours, then import again.</Text>
        </Card>
      )}
    </Screen>
  );
}
