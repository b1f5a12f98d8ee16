import {
  store,
  useState,
  useStored,
  navigate,
  confirm,
  Screen,
  Row,
  TextField,
  Button,
  List,
  ListItem,
  Empty,
} from "graft";
import { getTrips, money, total } from "../model";
import type { Trip } from "../model";

export default function Main() {
  const [trips, setTrips] = useStored<Trip[]>("trips", []);
  const [name, setName] = useState("");

  function add() {
    if (!name.trim()) return;
    const id = crypto.randomUUID();
    setTrips([{ id, name: name.trim(), people: [], expenses: [] }, ...trips]);
    setName("");
    navigate("Overview", { id });
  }

  async function remove(trip: Trip) {
    if (!(await confirm(`Delete "${trip.name}" and all its expenses?`))) return;
    store.set(
      "trips",
      getTrips().filter((other) => other.id !== trip.id),
    );
  }

  return (
    <Screen title="Trip bills">
      <Row>
        <TextField
          grow
          label="New trip"
          placeholder="Lisbon"
          value={name}
          onChange={setName}
          onSubmit={add}
        />
        <Button onPress={add}>Create</Button>
      </Row>
      {trips.length === 0 && (
        <Empty icon="luggage" title="No trips yet" message="Name a trip, then add who is coming." />
      )}
      <List>
        {trips.map((trip) => (
          <ListItem
            key={trip.id}
            icon="luggage"
            title={trip.name}
            trailing={money(total(trip))}
            subtitle={trip.people.map((person) => person.name).join(", ") || "Nobody yet"}
            onPress={() => navigate("Overview", { id: trip.id })}
            onDelete={() => remove(trip)}
          />
        ))}
      </List>
    </Screen>
  );
}
