import {
  useState,
  useToday,
  back,
  navigate,
  toast,
  Screen,
  Text,
  NumberField,
  Select,
  Button,
  Empty,
} from "graft";
import { items, sales, money, ownerName, EURO, type Payment } from "../data";

export default function Sell({ id }: { id: string }) {
  const today = useToday();
  const item = items.get(id);
  const [agreed, setAgreed] = useState<number | null>(null);
  const [payment, setPayment] = useState<Payment>("Cash");
  if (!item)
    return (
      <Screen title="Sell">
        <Empty title="This thing was deleted" />
      </Screen>
    );
  const amount = agreed === null ? item.price : Math.round(agreed * 100);
  const sell = () => {
    sales.add({ itemId: id, name: item.name, ownerId: item.ownerId, amount, payment, day: today });
    items.update(id, { sold: true });
    toast(`Sold for ${money(amount)}`);
    back();
  };
  return (
    <Screen title={item.name}>
      <Text variant="display">{money(amount)}</Text>
      <Text color="muted">
        Owner: {ownerName(item.ownerId)}. Asking {money(item.price)}.
      </Text>
      <NumberField
        label="Agreed price"
        placeholder="If they haggled"
        min={0}
        format={EURO}
        value={agreed}
        onChange={setAgreed}
      />
      <Select
        label="Paid by"
        options={["Cash", "Card"]}
        value={payment}
        onChange={(value) => setPayment(value as Payment)}
      />
      <Button disabled={item.sold} onPress={sell}>
        Sell
      </Button>
      <Button variant="text" onPress={() => navigate("Item", { id })}>
        Edit
      </Button>
    </Screen>
  );
}
