import { useState, back, toast, Screen, Text, TextField, Button } from "graft";
import { wines, parseWines } from "../data";

export default function Import() {
  const [text, setText] = useState("");
  const { found, skipped } = parseWines(text);
  function run() {
    for (const wine of found) {
      const same = [...wines.query({ where: { name: wine.name } })].find((w) => w.vintage === wine.vintage);
      if (same) wines.update(same.id, { stock: same.stock + wine.stock });
      else wines.add(wine);
    }
    toast(`Lines added: ${found.length}`);
    back();
  }
  return (
    <Screen
      title="Paste a list"
      action={
        <Button disabled={found.length === 0} onPress={run}>
          Import
        </Button>
      }
    >
      <Text color="muted">
        One a line: name; vintage; bottles; kind. Bottles you already have are topped up.
      </Text>
      <TextField
        multiline
        label="List"
        placeholder={"Rioja Reserva; 2018; 6; Red\nChablis; 2022; 3; White"}
        value={text}
        onChange={setText}
      />
      <Text>{`Lines understood: ${found.length}`}</Text>
      {skipped.length > 0 && <Text color="warning">{`Not understood: ${skipped.join(" | ")}`}</Text>}
    </Screen>
  );
}
