import { useState, navigate, Screen, Row, Tabs, Text, Button, List, ListItem, Empty } from "graft";
import { trips, places, dateOf, dayLabels, yen } from "../data";

export default function Trip({ id }: { id: string }) {
  const [chosen, setChosen] = useState(1);
  const trip = trips.get(id);
  if (!trip)
    return (
      <Screen title="旅行">
        <Empty title="この旅行は削除されました" />
      </Screen>
    );
  const labels = dayLabels(trip);
  const day = Math.min(chosen, trip.days);
  const rows = places.query({ where: { tripId: id, day }, orderBy: "time" });
  return (
    <Screen
      title={trip.name}
      action={
        <Button icon="plus" onPress={() => navigate("PlaceEdit", { tripId: id, day })}>
          場所を追加
        </Button>
      }
    >
      <Row wrap>
        <Button variant="secondary" onPress={() => navigate("Costs", { id })}>
          費用を見る
        </Button>
        <Button variant="secondary" onPress={() => navigate("Paste", { tripId: id, day })}>
          まとめて追加
        </Button>
        <Button variant="text" onPress={() => navigate("TripEdit", { id })}>
          旅行を編集
        </Button>
      </Row>
      <Tabs
        tabs={labels}
        value={`${day}日目`}
        onChange={(label) => setChosen(labels.indexOf(String(label)) + 1)}
      />
      <Text variant="heading">{`${dateOf(trip, day)} 合計 ${yen(places.sum("cost", { tripId: id, day }))}`}</Text>
      {rows.length === 0 && <Empty icon="map-pin" title="この日の予定はありません" />}
      <List
        items={rows}
        render={(place) => (
          <ListItem
            title={place.name}
            subtitle={`${place.time}・${place.category}${place.paid ? "・支払済" : ""}`}
            trailing={yen(place.cost)}
            onPress={() => navigate("PlaceEdit", { tripId: id, day, id: place.id })}
            onDelete={() => places.remove(place.id)}
          />
        )}
      />
    </Screen>
  );
}
