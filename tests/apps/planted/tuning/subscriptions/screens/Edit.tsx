import {
  useState,
  useToday,
  back,
  Screen,
  TextField,
  NumberField,
  Select,
  DatePicker,
  Button,
  Text,
} from "graft";
import { subscriptions, priceChanges, CATEGORIES, CYCLES, type Cycle } from "../data";

const CYCLE_OPTIONS = Object.entries(CYCLES).map(([value, { label }]) => ({ label, value }));

export default function Edit({ id }: { id?: string }) {
  const today = useToday();
  const existing = id ? subscriptions.get(id) : undefined;
  const [name, setName] = useState(existing?.name ?? "");
  const [price, setPrice] = useState<number | null>(existing?.price ?? null);
  const [cycle, setCycle] = useState<Cycle>(existing?.cycle ?? "monthly");
  const [start, setStart] = useState(existing?.start ?? today);
  const [category, setCategory] = useState(existing?.category ?? "Other");
  const [problem, setProblem] = useState("");

  function save() {
    if (!name.trim()) return setProblem("Give it a name.");
    if (price === null || price < 0) return setProblem("Enter a price.");
    const fields = { name: name.trim(), price, cycle, start, category };
    if (existing) {
      if (existing.price !== price) {
        priceChanges.add({ subscriptionId: existing.id, day: today, from: existing.price, to: price });
      }
      subscriptions.update(existing.id, fields);
    } else {
      subscriptions.add({ ...fields, paused: false });
    }
    back();
  }

  return (
    <Screen
      title={existing ? "Edit subscription" : "New subscription"}
      action={<Button onPress={save}>Save</Button>}
    >
      <TextField label="Name" placeholder="Netflix" value={name} onChange={setName} />
      <NumberField label="Price" min={0} value={price} onChange={setPrice} />
      <Select
        label="Billed"
        options={CYCLE_OPTIONS}
        value={cycle}
        onChange={(value) => setCycle(value as Cycle)}
      />
      <DatePicker label="Payment day" value={start} onChange={setStart} />
      <Select
        label="Category"
        options={CATEGORIES}
        value={category}
        onChange={(value) => setCategory(String(value))}
      />
      {problem !== "" && <Text color="danger">{problem}</Text>}
    </Screen>
  );
}
