import {
  useState,
  useToday,
  navigate,
  Screen,
  Card,
  Row,
  Button,
  Checkbox,
  Select,
  Text,
  TextField,
  Empty,
} from "graft";
import { countdown, daysUntil, describe } from "../dates";
import { getPerson, savePerson, syncReminder, type Gift } from "../people";

const REMINDERS = [
  { label: "Off", value: -1 },
  { label: "On the day", value: 0 },
  { label: "The day before", value: 1 },
  { label: "A week before", value: 7 },
];

export default function PersonScreen({ id }: { id: string }) {
  const today = useToday();
  const [idea, setIdea] = useState("");
  const person = getPerson(id);
  if (!person)
    return (
      <Screen title="Birthday">
        <Empty icon="user-x" title="This person was removed" />
      </Screen>
    );

  const setGifts = (gifts: Gift[]) => savePerson({ ...person, gifts });

  const addGift = () => {
    if (!idea.trim()) return;
    setGifts([...person.gifts, { id: crypto.randomUUID(), text: idea.trim(), bought: false }]);
    setIdea("");
  };

  const setReminder = (days: number) => {
    const updated = { ...person, remindDays: days < 0 ? null : days };
    savePerson(updated);
    syncReminder(updated, today);
  };

  return (
    <Screen
      title={person.name}
      action={
        <Button icon="pencil" onPress={() => navigate("Form", { id })}>
          Edit
        </Button>
      }
    >
      <Text variant="title">{countdown(daysUntil(person.birthday, today))}</Text>
      <Text color="muted">{describe(person.birthday, today)}</Text>
      <Select label="Reminder" options={REMINDERS} value={person.remindDays ?? -1} onChange={setReminder} />
      <Card title="Gift ideas">
        {person.gifts.length === 0 && <Text color="muted">No ideas yet. Tick one once it is bought.</Text>}
        {person.gifts.map((gift) => (
          <Row key={gift.id}>
            <Checkbox
              grow
              label={gift.text}
              value={gift.bought}
              onChange={(bought) =>
                setGifts(person.gifts.map((g) => (g.id === gift.id ? { ...g, bought } : g)))
              }
            />
            <Button
              variant="text"
              icon="x"
              a11yLabel={`Remove ${gift.text}`}
              onPress={() => setGifts(person.gifts.filter((g) => g.id !== gift.id))}
            />
          </Row>
        ))}
        <Row>
          <TextField grow label="Gift idea" value={idea} onChange={setIdea} onSubmit={addGift} />
          <Button onPress={addGift}>Add idea</Button>
        </Row>
      </Card>
    </Screen>
  );
}
