import {
  useState,
  navigate,
  Screen,
  Text,
  Row,
  TextField,
  Button,
  List,
  ListItem,
  Empty,
  Dialog,
} from "graft";
import { lists, words } from "../data";

export default function Words({ id }: { id: string }) {
  const [newName, setNewName] = useState<string | null>(null);
  const list = lists.get(id);
  if (!list)
    return (
      <Screen title="Words">
        <Text>This list was deleted.</Text>
      </Screen>
    );
  const rows = words.query({ where: { listId: id }, orderBy: "text" });
  function rename() {
    if (!newName?.trim()) return;
    lists.update(id, { name: newName.trim() });
    setNewName(null);
  }
  return (
    <Screen
      title={list.name}
      action={
        <Button icon="play" disabled={rows.length === 0} onPress={() => navigate("Play", { listId: id })}>
          Play
        </Button>
      }
    >
      <Row>
        <Button variant="secondary" onPress={() => navigate("Paste", { listId: id })}>
          Paste words
        </Button>
        <Button variant="text" onPress={() => setNewName(list.name)}>
          Rename
        </Button>
      </Row>
      {rows.length === 0 && <Empty icon="clipboard" title="No words yet" />}
      <List
        items={rows}
        render={(word) => (
          <ListItem
            title={word.text}
            subtitle={word.hint}
            onPress={() => navigate("EditWord", { id: word.id })}
            onDelete={() => words.remove(word.id)}
          />
        )}
      />
      <Dialog open={newName !== null} title="Rename list" onClose={() => setNewName(null)}>
        <TextField label="Name" value={newName ?? ""} onChange={setNewName} onSubmit={rename} />
        <Button onPress={rename}>Save name</Button>
      </Dialog>
    </Screen>
  );
}
