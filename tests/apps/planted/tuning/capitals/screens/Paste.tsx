import { useState, back, toast, Screen, Text, TextField, Button } from "graft";
import { addPairs, parsePairs } from "../data";

export default function Paste({ deckId }: { deckId: string }) {
  const [text, setText] = useState("");
  const pairs = parsePairs(text);
  function addAll() {
    toast(`Added ${addPairs(deckId, pairs)} of ${pairs.length}`);
    back();
  }
  return (
    <Screen
      title="Paste several"
      action={
        <Button disabled={pairs.length === 0} onPress={addAll}>
          Add all
        </Button>
      }
    >
      <Text color="muted">One country a line, then a comma, then its capital.</Text>
      <TextField
        label="Countries"
        multiline
        placeholder={"Japan, Tokyo\nNepal, Kathmandu"}
        value={text}
        onChange={setText}
      />
      <Text>Found: {pairs.length}</Text>
    </Screen>
  );
}
