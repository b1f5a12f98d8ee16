import {
  useState,
  useStored,
  back,
  Screen,
  Card,
  Text,
  TextField,
  NumberField,
  Select,
  Checkbox,
  Button,
  Empty,
} from "graft";
import { money, updateTrip } from "../model";
import type { Expense, Trip } from "../model";

const MAX_AMOUNT = 1000000000;

export default function EditExpense({ tripId, id }: { tripId: string; id?: string }) {
  const [trips] = useStored<Trip[]>("trips", []);
  const trip = trips.find((other) => other.id === tripId);
  const existing = trip?.expenses.find((expense) => expense.id === id);
  const people = trip?.people ?? [];
  const [title, setTitle] = useState(existing?.title ?? "");
  const [amount, setAmount] = useState<number | null>(existing ? existing.cents / 100 : null);
  const [paidBy, setPaidBy] = useState(existing?.paidBy ?? people[0]?.id ?? "");
  const [chosen, setChosen] = useState<string[]>(existing?.sharedBy ?? people.map((person) => person.id));

  if (!trip || people.length === 0 || (id && !existing)) {
    return (
      <Screen title="Expense">
        <Empty icon="receipt" title="This is no longer here" />
      </Screen>
    );
  }

  const cents = Math.round((amount ?? 0) * 100);
  const sharedBy = people.map((person) => person.id).filter((personId) => chosen.includes(personId));
  const problem = !title.trim()
    ? "Say what it was for."
    : !(cents > 0)
      ? "Enter an amount above zero."
      : cents > MAX_AMOUNT * 100
        ? "That amount is too large."
        : sharedBy.length === 0
          ? "Pick at least one person."
          : "";

  function save() {
    if (problem) return;
    const expense: Expense = {
      ...existing,
      id: id ?? crypto.randomUUID(),
      title: title.trim(),
      cents,
      paidBy,
      sharedBy,
    };
    updateTrip(tripId, (old) => ({
      ...old,
      expenses: existing
        ? old.expenses.map((other) => (other.id === id ? expense : other))
        : [expense, ...old.expenses],
    }));
    back();
  }

  return (
    <Screen
      title={existing ? "Edit expense" : "New expense"}
      action={
        <Button disabled={problem !== ""} onPress={save}>
          Save
        </Button>
      }
    >
      <TextField label="What for" placeholder="Dinner" value={title} onChange={setTitle} />
      <NumberField label="Amount" min={0} max={MAX_AMOUNT} value={amount} onChange={setAmount} />
      <Select
        label="Paid by"
        value={paidBy}
        onChange={setPaidBy}
        options={people.map((person) => ({ label: person.name, value: person.id }))}
      />
      <Card title="Split equally between">
        {people.map((person) => (
          <Checkbox
            key={person.id}
            label={person.name}
            value={chosen.includes(person.id)}
            onChange={(on) =>
              setChosen(on ? [...chosen, person.id] : chosen.filter((other) => other !== person.id))
            }
          />
        ))}
      </Card>
      <Text color="muted">{problem || `About ${money(Math.round(cents / sharedBy.length))} each.`}</Text>
    </Screen>
  );
}
