import { useState, back, toast, Screen, Text, TextField, Button } from "graft";
import { parseWeights, putWeight } from "../data";

export default function Import() {
  const [text, setText] = useState("");
  const [problem, setProblem] = useState("");
  function run() {
    const { found, bad } = parseWeights(text);
    if (found.length === 0) return setProblem("Keine Zeile mit Datum und Gewicht gefunden.");
    found.forEach(putWeight);
    toast(`${found.length} übernommen, ${bad} übersprungen`);
    back();
  }
  return (
    <Screen
      title="Liste einfügen"
      action={
        <Button disabled={!text.trim()} onPress={run}>
          Übernehmen
        </Button>
      }
    >
      <Text color="muted">Pro Zeile ein Datum und ein Gewicht.</Text>
      <TextField
        multiline
        label="Messwerte"
        placeholder={"03.01.2025 82,4\n10.01.2025 81,9"}
        value={text}
        onChange={setText}
      />
      {problem !== "" && <Text color="danger">{problem}</Text>}
    </Screen>
  );
}
