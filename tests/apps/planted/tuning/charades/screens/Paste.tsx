import { useState, back, toast, Screen, Text, TextField, Button, List, ListItem } from "graft";
import { prompts } from "../data";
import { parsePrompts } from "../parse";

export default function Paste() {
  const [text, setText] = useState("");
  const found = parsePrompts(
    text,
    [...prompts.query()].map((prompt) => prompt.text),
  );
  function add() {
    for (const prompt of found) prompts.add(prompt);
    toast(`Prompts added: ${found.length}`);
    back();
  }
  return (
    <Screen
      title="Paste prompts"
      action={
        <Button disabled={found.length === 0} onPress={add}>
          Add prompts
        </Button>
      }
    >
      <Text color="muted">
        One prompt a line. A line that ends in a colon starts a category. Repeats are left out.
      </Text>
      <TextField
        label="List"
        multiline
        value={text}
        onChange={setText}
        placeholder={"Animals:\nPenguin\nGiraffe"}
      />
      <List items={found} render={(prompt) => <ListItem title={prompt.text} subtitle={prompt.category} />} />
    </Screen>
  );
}
