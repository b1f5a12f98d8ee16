import { useState, back, Screen, Text, TextField, Button, Empty } from "graft";
import { children, parseQuestions, show } from "../data";

export default function Homework({ id }: { id: string }) {
  const child = children.get(id);
  const [text, setText] = useState(() => (child?.own ?? []).map(show).join("\n"));
  if (!child)
    return (
      <Screen title="Homework">
        <Empty title="This child was removed" />
      </Screen>
    );
  const { found, bad } = parseQuestions(text);
  function save() {
    children.update(id, { own: found });
    back();
  }
  return (
    <Screen title="Homework" action={<Button onPress={save}>Save homework</Button>}>
      <Text color="muted">Paste one question a line. Each round starts with these.</Text>
      <TextField label="Questions" multiline placeholder={"7 x 8\n6 x 9"} value={text} onChange={setText} />
      <Text>{`Questions found: ${found.length}`}</Text>
      {bad.length > 0 && <Text color="warning">{`Not understood: ${bad.join("; ")}`}</Text>}
    </Screen>
  );
}
