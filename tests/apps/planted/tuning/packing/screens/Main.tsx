import { useToday, navigate, confirm, Screen, Button, List, ListItem, Empty } from "graft";
import { countdown, useTrips } from "../model";
import type { Trip } from "../model";

export default function Main() {
  const today = useToday();
  const [trips, setTrips] = useTrips();
  const sorted = [...trips].sort((a, b) => a.start.localeCompare(b.start));

  async function remove(trip: Trip) {
    if (!(await confirm(`Delete ${trip.name} and its list?`))) return;
    setTrips((all) => all.filter((other) => other.id !== trip.id));
  }

  return (
    <Screen
      title="Trips"
      action={
        <Button icon="plus" onPress={() => navigate("TripForm")}>
          New trip
        </Button>
      }
    >
      {trips.length === 0 && <Empty icon="luggage" title="No trips yet" />}
      <List>
        {sorted.map((trip) => (
          <ListItem
            key={trip.id}
            title={trip.name}
            subtitle={countdown(trip.start, today)}
            trailing={`${trip.items.filter((item) => item.packed).length}/${trip.items.length}`}
            onPress={() => navigate("Checklist", { id: trip.id })}
            onDelete={() => remove(trip)}
          />
        ))}
      </List>
      <Button variant="secondary" onPress={() => navigate("Templates")}>
        Templates
      </Button>
    </Screen>
  );
}
