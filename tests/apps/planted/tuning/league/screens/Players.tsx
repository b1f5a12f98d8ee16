import { useState, toast, Screen, Button, Text, TextField, List, ListItem, Empty, Dialog } from "graft";
import { players, matches, findPlayer } from "../data";

export default function Players() {
  const [text, setText] = useState("");
  const [editing, setEditing] = useState<string | null>(null);
  const [name, setName] = useState("");
  const rows = players.query({ orderBy: "name" });
  const running = matches.count() > 0;
  function add() {
    for (const line of text.split(/[\n,]/)) {
      if (line.trim() && !findPlayer(line)) players.add({ name: line.trim() });
    }
    setText("");
  }
  function rename() {
    if (!editing || !name.trim()) return;
    const other = findPlayer(name);
    if (other && other.id !== editing) return toast("That name is taken.");
    players.update(editing, { name: name.trim() });
    setEditing(null);
  }
  return (
    <Screen title="Players">
      {running ? (
        <Text color="muted">Players can join or leave between seasons.</Text>
      ) : (
        <>
          <TextField multiline label="Names" placeholder={"Ann\nBen"} value={text} onChange={setText} />
          <Button disabled={!text.trim()} onPress={add}>
            Add players
          </Button>
        </>
      )}
      {rows.length === 0 && (
        <Empty icon="users" title="No players yet" message="Type or paste one name a line." />
      )}
      <List
        items={rows}
        render={(p) => (
          <ListItem
            title={p.name}
            onPress={() => {
              setEditing(p.id);
              setName(p.name);
            }}
            onDelete={running ? undefined : () => players.remove(p.id)}
          />
        )}
      />
      <Dialog open={editing !== null} title="Rename player" onClose={() => setEditing(null)}>
        <TextField label="Name" value={name} onChange={setName} onSubmit={rename} />
        <Button disabled={!name.trim()} onPress={rename}>
          Rename
        </Button>
      </Dialog>
    </Screen>
  );
}
