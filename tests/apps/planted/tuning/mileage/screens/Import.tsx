import { store, useState, back, toast, Screen, TextField, Button, Text } from "graft";
import { parseCsv } from "../csv";
import { fillKey, loadFills } from "../log";

export default function Import() {
  const [text, setText] = useState("");
  const { rows, skipped } = parseCsv(text);

  function importRows() {
    const known = new Set(loadFills().map((fill) => fill.odometer));
    let added = 0;
    for (const row of rows) {
      if (known.has(row.odometer)) continue;
      known.add(row.odometer);
      const id = crypto.randomUUID();
      store.set(fillKey(id), { id, ...row });
      added++;
    }
    toast(`${added} imported, ${rows.length - added} already in the log`);
    back();
  }

  return (
    <Screen
      title="Paste CSV"
      action={
        <Button disabled={rows.length === 0} onPress={importRows}>
          Import
        </Button>
      }
    >
      <Text>One fill-up to a row: date, odometer, litres, total cost.</Text>
      <TextField
        multiline
        label="CSV rows"
        placeholder="2026-01-15,48200,41.5,72.60"
        value={text}
        onChange={setText}
      />
      <Text color="muted">Rows ready: {rows.length}</Text>
      {skipped > 0 && <Text color="warning">Rows not understood: {skipped}</Text>}
    </Screen>
  );
}
