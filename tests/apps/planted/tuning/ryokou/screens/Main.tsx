import { navigate, Screen, Button, List, ListItem, Empty } from "graft";
import { trips, places, dateOf, removeTrip, yen } from "../data";

export default function Main() {
  const rows = trips.query({ orderBy: "start", desc: true });
  return (
    <Screen
      title="旅行プラン"
      action={
        <Button icon="plus" onPress={() => navigate("TripEdit")}>
          新しい旅行
        </Button>
      }
    >
      {rows.length === 0 && <Empty icon="map" title="旅行はまだありません" />}
      <List
        items={rows}
        render={(trip) => (
          <ListItem
            title={trip.name}
            subtitle={`${dateOf(trip, 1)}から${trip.days}日間・${trip.people}人`}
            trailing={yen(places.sum("cost", { tripId: trip.id }))}
            onPress={() => navigate("Trip", { id: trip.id })}
            onDelete={() => removeTrip(trip.id)}
          />
        )}
      />
    </Screen>
  );
}
