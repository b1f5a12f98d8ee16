import { store, useState, navigate, Screen, Tabs, Row, Button, List, ListItem, Empty } from "graft";
import { fillKey, formatDay, loadFills, loadTrips, tripKey } from "../log";

export default function Main() {
  const [tab, setTab] = useState("Fuel");
  const fills = loadFills().reverse();
  const trips = loadTrips();
  const fuel = tab === "Fuel";

  return (
    <Screen
      title="Mileage"
      action={
        <Button icon="plus" onPress={() => navigate(fuel ? "FillForm" : "TripForm")}>
          {fuel ? "Add fill-up" : "Add trip"}
        </Button>
      }
    >
      <Row>
        <Button variant="secondary" icon="chart-line" onPress={() => navigate("Stats")}>
          Statistics
        </Button>
        <Button variant="secondary" icon="clipboard" onPress={() => navigate("Import")}>
          Paste CSV
        </Button>
      </Row>
      <Tabs tabs={["Fuel", "Trips"]} value={tab} onChange={setTab} />
      {fuel && fills.length === 0 && <Empty icon="fuel" title="No fill-ups yet" />}
      {!fuel && trips.length === 0 && <Empty icon="route" title="No trips yet" />}
      <List>
        {fuel
          ? fills.map((fill) => (
              <ListItem
                key={fill.id}
                title={`${fill.odometer} km`}
                subtitle={`${formatDay(fill.date)}, ${fill.litres.toFixed(1)} l`}
                trailing={`€${fill.cost.toFixed(2)}`}
                onPress={() => navigate("FillForm", { id: fill.id })}
                onDelete={() => store.delete(fillKey(fill.id))}
              />
            ))
          : trips.map((trip) => (
              <ListItem
                key={trip.id}
                title={trip.route}
                subtitle={`${formatDay(trip.date)}, ${trip.purpose}`}
                trailing={`${trip.km} km`}
                onPress={() => navigate("TripForm", { id: trip.id })}
                onDelete={() => store.delete(tripKey(trip.id))}
              />
            ))}
      </List>
    </Screen>
  );
}
