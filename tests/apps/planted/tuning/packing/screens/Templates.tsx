import { useState, Screen, TextField, Button, List, ListItem, Card, Empty } from "graft";
import { describe, parseLines, useTemplates } from "../model";

export default function Templates() {
  const [templates, setTemplates] = useTemplates();
  const [name, setName] = useState("");
  const [text, setText] = useState("");
  const lines = parseLines(text);

  function create() {
    setTemplates((all) => [...all, { id: crypto.randomUUID(), name: name.trim(), lines }]);
    setName("");
    setText("");
  }

  return (
    <Screen title="Templates">
      {templates.length === 0 && <Empty icon="copy" title="No templates yet" />}
      <List>
        {templates.map((template) => (
          <ListItem
            key={template.id}
            title={template.name}
            subtitle={template.lines.map(describe).join(", ")}
            onDelete={() => setTemplates((all) => all.filter((other) => other.id !== template.id))}
          />
        ))}
      </List>
      <Card title="New template">
        <TextField label="Template name" value={name} onChange={setName} />
        <TextField
          label="Template items"
          multiline
          placeholder="Beach: 2x towel, sunscreen"
          value={text}
          onChange={setText}
        />
        <Button disabled={!name.trim() || lines.length === 0} onPress={create}>
          Create
        </Button>
      </Card>
    </Screen>
  );
}
