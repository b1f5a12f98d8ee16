import {
  useState,
  useToday,
  back,
  Screen,
  Text,
  TextField,
  NumberField,
  Select,
  DatePicker,
  Stepper,
  Button,
} from "graft";
import { purchases, CATEGORIES, DEFAULT_MONTHS } from "../data";
import { endOf, showDay } from "../dates";

export default function Edit({ id }: { id?: string }) {
  const today = useToday();
  const existing = id ? purchases.get(id) : undefined;
  const [name, setName] = useState(existing?.name ?? "");
  const [shop, setShop] = useState(existing?.shop ?? "");
  const [category, setCategory] = useState(existing?.category ?? CATEGORIES[0]);
  const [price, setPrice] = useState<number | null>(existing?.price ?? null);
  const [bought, setBought] = useState(existing?.bought ?? today);
  const [months, setMonths] = useState(existing?.months ?? DEFAULT_MONTHS);
  const [receipt, setReceipt] = useState(existing?.receipt ?? "");

  function save() {
    const fields = {
      name: name.trim(),
      shop: shop.trim(),
      category,
      price,
      bought,
      months,
      receipt: receipt.trim(),
    };
    if (existing) purchases.update(existing.id, fields);
    else purchases.add(fields);
    back();
  }

  return (
    <Screen
      title={existing ? "Edit purchase" : "New purchase"}
      action={
        <Button disabled={!name.trim()} onPress={save}>
          Save
        </Button>
      }
    >
      <TextField label="Name" placeholder="Washing machine" value={name} onChange={setName} />
      <TextField label="Shop" value={shop} onChange={setShop} />
      <Select
        label="Category"
        options={CATEGORIES}
        value={category}
        onChange={(c) => setCategory(String(c))}
      />
      <NumberField label="Price" min={0} value={price} onChange={setPrice} />
      <DatePicker label="Bought on" min="1970-01-01" max={today} value={bought} onChange={setBought} />
      <Stepper
        label="Warranty in months"
        min={1}
        max={360}
        value={months}
        onChange={(n) => setMonths(Math.round(n))}
      />
      <Text color="muted">{`Covered until ${showDay(endOf({ bought, months }))}`}</Text>
      <TextField
        label="Where the receipt is"
        placeholder="Blue folder"
        value={receipt}
        onChange={setReceipt}
      />
    </Screen>
  );
}
