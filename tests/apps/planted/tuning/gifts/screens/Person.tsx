import {
  useState,
  navigate,
  Screen,
  Card,
  Text,
  Progress,
  Button,
  List,
  ListItem,
  Empty,
  Dialog,
  TextField,
  NumberField,
} from "graft";
import { people, gifts, CURRENCY, STATUS_LABELS, money, priceText, spent } from "../data";

export default function Person({ id }: { id: string }) {
  const person = people.get(id);
  const [editing, setEditing] = useState(false);
  const [name, setName] = useState("");
  const [budget, setBudget] = useState<number | null>(null);
  const [notes, setNotes] = useState("");
  if (!person)
    return (
      <Screen title="Person">
        <Empty icon="user-x" title="This person was deleted" />
      </Screen>
    );

  const rows = gifts.query({ where: { personId: id }, orderBy: "title" });
  const total = spent({ personId: id });
  const left = (person.budget ?? 0) - total;

  const edit = () => {
    setName(person.name);
    setBudget(person.budget);
    setNotes(person.notes);
    setEditing(true);
  };
  const save = () => {
    people.update(id, { name: name.trim(), budget, notes: notes.trim() });
    setEditing(false);
  };

  return (
    <Screen
      title={person.name}
      action={
        <Button icon="plus" onPress={() => navigate("Gift", { personId: id })}>
          Add gift
        </Button>
      }
    >
      <Card title="Budget">
        {person.budget ? (
          <>
            <Progress
              value={Math.min(1, total / person.budget)}
              label={`${money(total)} of ${money(person.budget)}`}
            />
            <Text color={left < 0 ? "danger" : "muted"}>
              {left < 0 ? `${money(-left)} over` : `${money(left)} left`}
            </Text>
          </>
        ) : (
          <Text color="muted">No budget set. Spent {money(total)}.</Text>
        )}
        {person.notes !== "" && <Text>{person.notes}</Text>}
        <Button variant="secondary" icon="pencil" onPress={edit}>
          Edit details
        </Button>
      </Card>
      {rows.length === 0 && <Empty icon="gift" title="No ideas yet" />}
      <List
        items={rows}
        render={(gift) => (
          <ListItem
            title={gift.title}
            subtitle={`${gift.occasion} · ${STATUS_LABELS[gift.status]}`}
            trailing={priceText(gift.price)}
            onPress={() => navigate("Gift", { personId: id, id: gift.id })}
            onDelete={() => gifts.remove(gift.id)}
          />
        )}
      />
      <Dialog open={editing} title="Details" onClose={() => setEditing(false)}>
        <TextField label="Name" value={name} onChange={setName} />
        <NumberField label="Budget" min={0} format={CURRENCY} value={budget} onChange={setBudget} />
        <TextField label="Likes and sizes" multiline value={notes} onChange={setNotes} />
        <Button disabled={!name.trim()} onPress={save}>
          Save
        </Button>
      </Dialog>
    </Screen>
  );
}
