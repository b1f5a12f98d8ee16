import { useState, back, Screen, Text, TextField, Button } from "graft";
import { words } from "../data";
import { clean, playable } from "../game";

export default function EditWord({ id }: { id: string }) {
  const word = words.get(id);
  const [text, setText] = useState(word?.text ?? "");
  const [hint, setHint] = useState(word?.hint ?? "");
  const [problem, setProblem] = useState("");
  if (!word)
    return (
      <Screen title="Word">
        <Text>It was deleted.</Text>
      </Screen>
    );
  const save = () => {
    const next = clean(text);
    if (!playable(next)) return setProblem("Use one word of three letters or more.");
    if (next !== word.text && words.count({ listId: word.listId, text: next }) > 0)
      return setProblem("That word is already in the list.");
    words.update(id, { text: next, hint: hint.trim() });
    back();
  };
  return (
    <Screen title="Edit word">
      <TextField label="Word" value={text} onChange={setText} />
      <TextField label="Hint" value={hint} onChange={setHint} />
      {problem !== "" && <Text color="danger">{problem}</Text>}
      <Button onPress={save}>Save</Button>
    </Screen>
  );
}
