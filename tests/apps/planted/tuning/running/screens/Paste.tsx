import { useState, back, toast, Screen, Text, TextField, Select, Button, List, ListItem } from "graft";
import { KINDS, runs, shoeOptions } from "../data";
import { formatDay, formatKm, formatTime } from "../format";
import { parseRuns } from "../parse";

export default function Paste() {
  const [text, setText] = useState("");
  const [shoeId, setShoeId] = useState("");
  const { found, skipped } = parseRuns(text);
  function importAll() {
    let added = 0;
    for (const run of found) {
      if (runs.count({ day: run.day, km: run.km, seconds: run.seconds }) > 0) continue;
      runs.add({ ...run, kind: KINDS[0], shoeId });
      added++;
    }
    toast(`${added} added, ${found.length - added} already in the log`);
    back();
  }
  return (
    <Screen
      title="Paste runs"
      action={
        <Button disabled={found.length === 0} onPress={importAll}>
          Import
        </Button>
      }
    >
      <Text color="muted">One run a line: day; distance; time; and a note if you like.</Text>
      <TextField
        multiline
        label="Runs"
        placeholder="2026-03-14; 8.2; 44:10; Canal path"
        value={text}
        onChange={setText}
      />
      <Select label="Shoe" options={shoeOptions(shoeId)} value={shoeId} onChange={setShoeId} />
      {skipped.length > 0 && <Text color="warning">{`Could not read: ${skipped.join(" | ")}`}</Text>}
      <List
        items={found}
        render={(run) => (
          <ListItem
            title={formatDay(run.day)}
            subtitle={run.note}
            trailing={`${formatKm(run.km)} in ${formatTime(run.seconds)}`}
          />
        )}
      />
    </Screen>
  );
}
