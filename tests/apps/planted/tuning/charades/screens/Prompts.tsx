import { useState, navigate, toast, Screen, Button, Dialog, TextField, List, ListItem, Empty } from "graft";
import { prompts, DEFAULT_CATEGORY } from "../data";

export default function Prompts() {
  const [search, setSearch] = useState("");
  const [editing, setEditing] = useState<string | null>(null);
  const [text, setText] = useState("");
  const [category, setCategory] = useState("");
  const rows = prompts.query({ search, orderBy: "text" });
  function save() {
    if (!editing || !text.trim()) return toast("The prompt is empty.");
    prompts.update(editing, { text: text.trim(), category: category.trim() || DEFAULT_CATEGORY });
    setEditing(null);
  }
  return (
    <Screen
      title="Prompts"
      action={
        <Button icon="clipboard" onPress={() => navigate("Paste")}>
          Paste prompts
        </Button>
      }
    >
      <TextField label="Search" value={search} onChange={setSearch} />
      {rows.length === 0 && (
        <Empty icon="scroll-text" title={search ? "Nothing matches" : "No prompts yet"} />
      )}
      <List
        items={rows}
        render={(prompt) => (
          <ListItem
            title={prompt.text}
            subtitle={prompt.category}
            onPress={() => {
              setText(prompt.text);
              setCategory(prompt.category);
              setEditing(prompt.id);
            }}
            onDelete={() => prompts.remove(prompt.id)}
          />
        )}
      />
      <Dialog open={editing !== null} title="Edit prompt" onClose={() => setEditing(null)}>
        <TextField label="Prompt" value={text} onChange={setText} />
        <TextField label="Category" value={category} onChange={setCategory} />
        <Button onPress={save}>Save</Button>
      </Dialog>
    </Screen>
  );
}
