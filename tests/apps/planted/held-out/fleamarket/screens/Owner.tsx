import {
  useState,
  back,
  confirm,
  toast,
  Screen,
  Card,
  Text,
  TextField,
  Button,
  List,
  ListItem,
  Empty,
} from "graft";
import { owners, items, sales, findOwner, money, dayLabel, payout } from "../data";

export default function Owner({ id }: { id: string }) {
  const owner = owners.get(id);
  const [name, setName] = useState(owner?.name ?? "");
  const [phone, setPhone] = useState(owner?.phone ?? "");
  if (!owner)
    return (
      <Screen title="Owner">
        <Empty title="This owner was removed" />
      </Screen>
    );
  const sold = sales.query({ where: { ownerId: id }, orderBy: "day", desc: true });
  const { gross, fee, net } = payout(id);
  function save() {
    const other = findOwner(name.trim());
    if (other && other.id !== id) return toast("Another owner has that name");
    owners.update(id, { name: name.trim(), phone: phone.trim() });
    back();
  }
  async function remove() {
    if (!(await confirm("Remove this owner and their unsold things? Their sales stay in the takings.")))
      return;
    for (const item of [...items.query({ where: { ownerId: id, sold: false } })]) items.remove(item.id);
    owners.remove(id);
    back();
  }
  return (
    <Screen title={owner.name}>
      <Card title="To pay out">
        <Text variant="display">{money(net)}</Text>
        <Text color="muted">
          Sold {money(gross)}, of which the stall keeps {money(fee)}
        </Text>
      </Card>
      <TextField label="Name" value={name} onChange={setName} />
      <TextField label="Phone" value={phone} onChange={setPhone} />
      <Button disabled={!name.trim()} onPress={save}>
        Save
      </Button>
      <Button variant="danger" onPress={remove}>
        Remove owner
      </Button>
      <List
        items={sold}
        render={(s) => <ListItem title={s.name} subtitle={dayLabel(s.day)} trailing={money(s.amount)} />}
      />
    </Screen>
  );
}
