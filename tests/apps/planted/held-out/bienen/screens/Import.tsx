import { useState, back, toast, Screen, Text, TextField, Button } from "graft";
import { formatKg, harvests } from "../data";
import { parseHarvests } from "../parse";

export default function Import() {
  const [text, setText] = useState("");
  const { rows, errors } = parseHarvests(text);

  function save() {
    for (const row of rows) harvests.add(row);
    toast(`Übernommene Ernten: ${rows.length}`);
    if (errors.length > 0) setText(errors.map((error) => error.line).join("\n"));
    else back();
  }

  return (
    <Screen
      title="Ernten einfügen"
      action={
        <Button disabled={rows.length === 0} onPress={save}>
          Übernehmen
        </Button>
      }
    >
      <Text color="muted">Eine Ernte pro Zeile: Datum; Volk; Kilogramm; Sorte. Die Sorte darf fehlen.</Text>
      <TextField
        label="Zeilen"
        multiline
        placeholder="14.06.2025; Volk 1; 12,5; Raps"
        value={text}
        onChange={setText}
      />
      {rows.length > 0 && (
        <Text>
          Erkannt: {rows.length}, zusammen {formatKg(rows.reduce((sum, row) => sum + row.kg, 0))}
        </Text>
      )}
      {errors.map((error, index) => (
        <Text key={index} color="danger">
          {error.reason}: {error.line}
        </Text>
      ))}
    </Screen>
  );
}
