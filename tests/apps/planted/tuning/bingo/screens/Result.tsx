import { useState, back, Screen, TextField, Button, Empty } from "graft";
import { results } from "../data";
import { Summary } from "../Summary";

export default function Result({ id }: { id: string }) {
  const result = results.get(id);
  const [note, setNote] = useState(result?.note ?? "");
  if (!result)
    return (
      <Screen title="Result">
        <Empty title="This result was deleted" />
      </Screen>
    );
  function save() {
    results.update(id, { note: note.trim() });
    back();
  }
  return (
    <Screen title="Result">
      <Summary result={result} />
      <TextField label="Note" placeholder="Budget review" value={note} onChange={setNote} />
      <Button variant="primary" onPress={save}>
        Save note
      </Button>
    </Screen>
  );
}
