import { navigate, Screen, Card, Text, Row, Button, List, ListItem, Empty } from "graft";
import { people, trips, nameOf, nextDriver, showDay, type Trip } from "../data";

function describe(trip: Trip): string {
  const riders = trip.riders.length > 0 ? `mit ${trip.riders.map(nameOf).join(", ")}` : "allein";
  return [showDay(trip.day), riders, trip.note].filter(Boolean).join(" – ");
}

export default function Main() {
  const next = nextDriver();
  const rows = trips.query({ orderBy: "day", desc: true });
  const empty = people.count() === 0;

  return (
    <Screen
      title="Fahrgemeinschaft"
      action={
        <Button icon="plus" disabled={empty} onPress={() => navigate("Trip")}>
          Fahrt eintragen
        </Button>
      }
    >
      {next ? (
        <Card title="Als Nächstes fährt">
          <Text variant="display">{next.name}</Text>
          <Text color="muted">{next.last ? `Zuletzt am ${showDay(next.last)}` : "Noch nie gefahren"}</Text>
        </Card>
      ) : (
        <Empty icon="users" title="Niemand ist dabei" message="Trage unter „Mitglieder“ ein, wer mitfährt." />
      )}
      <Row wrap>
        <Button variant="secondary" icon="users" onPress={() => navigate("People")}>
          Mitglieder
        </Button>
        <Button variant="secondary" icon="scale" onPress={() => navigate("Balance")}>
          Bilanz
        </Button>
        <Button variant="secondary" icon="clipboard-paste" onPress={() => navigate("Paste")}>
          Liste einfügen
        </Button>
      </Row>
      {rows.length === 0 && !empty && <Empty icon="car" title="Noch keine Fahrten" />}
      <List
        items={rows}
        render={(trip) => (
          <ListItem
            icon="car"
            title={nameOf(trip.driver)}
            subtitle={describe(trip)}
            onPress={() => navigate("Trip", { id: trip.id })}
            onDelete={() => trips.remove(trip.id)}
          />
        )}
      />
    </Screen>
  );
}
