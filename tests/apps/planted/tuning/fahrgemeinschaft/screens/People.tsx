import {
  useState,
  toast,
  Screen,
  Row,
  TextField,
  Button,
  List,
  ListItem,
  Dialog,
  Switch,
  Empty,
} from "graft";
import { people, allPeople, findPerson, type Person } from "../data";

export default function People() {
  const [name, setName] = useState("");
  const [draft, setDraft] = useState<(Person & { id: string }) | null>(null);
  const rows = allPeople();

  function problemWith(text: string, ownId?: string): string | null {
    if (!text) return "Bitte gib einen Namen ein.";
    const other = findPerson(text);
    return other && other.id !== ownId ? `${other.name} ist schon dabei.` : null;
  }

  function add() {
    const problem = problemWith(name.trim());
    if (problem) return toast(problem);
    people.add({ name: name.trim(), active: true });
    setName("");
  }

  function save() {
    if (!draft) return;
    const problem = problemWith(draft.name.trim(), draft.id);
    if (problem) return toast(problem);
    people.update(draft.id, { name: draft.name.trim(), active: draft.active });
    setDraft(null);
  }

  return (
    <Screen title="Mitglieder">
      <Row>
        <TextField grow label="Name" placeholder="Anna" value={name} onChange={setName} onSubmit={add} />
        <Button onPress={add}>Hinzufügen</Button>
      </Row>
      {rows.length === 0 && <Empty icon="users" title="Noch keine Mitglieder" />}
      <List
        items={rows}
        render={(person) => (
          <ListItem
            icon="user"
            title={person.name}
            subtitle={person.active ? "Fährt mit" : "Pausiert"}
            onPress={() => setDraft(person)}
            onDelete={() => people.remove(person.id)}
          />
        )}
      />
      <Dialog open={draft !== null} title="Mitglied bearbeiten" onClose={() => setDraft(null)}>
        <TextField
          label="Neuer Name"
          value={draft?.name ?? ""}
          onChange={(text) => setDraft(draft && { ...draft, name: text })}
        />
        <Switch
          label="Zurzeit dabei"
          value={draft?.active ?? true}
          onChange={(active) => setDraft(draft && { ...draft, active })}
        />
        <Button onPress={save}>Übernehmen</Button>
      </Dialog>
    </Screen>
  );
}
