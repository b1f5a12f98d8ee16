import {
  useState,
  useStored,
  navigate,
  toast,
  Screen,
  Row,
  TextField,
  Stepper,
  Button,
  List,
  ListItem,
  Empty,
} from "graft";
import { owners, items, findOwner, money, payout } from "../data";

export default function Owners() {
  const [name, setName] = useState("");
  const [commission, setCommission] = useStored("commission", 10);
  const rows = owners.query({ orderBy: "name" });
  function add() {
    if (!name.trim()) return;
    if (findOwner(name.trim())) return toast("That owner is already on the list");
    owners.add({ name: name.trim(), phone: "" });
    setName("");
  }
  return (
    <Screen title="Owners">
      <Stepper
        label="Stall keeps (%)"
        min={0}
        max={100}
        step={5}
        value={commission}
        onChange={setCommission}
      />
      <Row>
        <TextField grow label="New owner" value={name} onChange={setName} onSubmit={add} />
        <Button onPress={add}>Add</Button>
      </Row>
      {rows.length === 0 && (
        <Empty icon="users" title="No owners yet" message="Add the people you sell things for." />
      )}
      <List
        items={rows}
        render={(owner) => (
          <ListItem
            title={owner.name}
            subtitle={`${items.count({ ownerId: owner.id, sold: false })} unsold`}
            trailing={money(payout(owner.id).net)}
            onPress={() => navigate("Owner", { id: owner.id })}
          />
        )}
      />
    </Screen>
  );
}
