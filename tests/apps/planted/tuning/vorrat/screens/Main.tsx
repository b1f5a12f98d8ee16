import {
  useState,
  useStored,
  useToday,
  navigate,
  Screen,
  Row,
  Button,
  Tabs,
  Text,
  TextField,
  List,
  ListItem,
  Empty,
} from "graft";
import { DEFAULT_PLACES, amountText, byExpiry, daysLeft, expiryText, type Item, type Place } from "../model";

export default function Main() {
  const [items, setItems] = useStored<Item[]>("items", []);
  const [places] = useStored<Place[]>("places", DEFAULT_PLACES);
  const [tab, setTab] = useState("Alle");
  const [search, setSearch] = useState("");
  const today = useToday();

  const urgent = items.filter((item) => item.bestBefore !== null && daysLeft(item.bestBefore, today) <= 3);
  const shown = (tab === "Alle" ? items : urgent)
    .filter((item) => item.name.toLowerCase().includes(search.trim().toLowerCase()))
    .sort(byExpiry);
  const placeName = (id: string): string => places.find((place) => place.id === id)?.name ?? "Ohne Ort";

  return (
    <Screen
      title="Vorrat"
      action={
        <Button icon="plus" onPress={() => navigate("Edit")}>
          Neuer Artikel
        </Button>
      }
    >
      <Row>
        <Button variant="secondary" icon="receipt" onPress={() => navigate("Receipt")}>
          Kassenbon
        </Button>
        <Button variant="secondary" icon="map-pin" onPress={() => navigate("Places")}>
          Orte
        </Button>
      </Row>
      <TextField label="Suchen" value={search} onChange={setSearch} />
      <Tabs tabs={["Alle", "Bald fällig"]} value={tab} onChange={setTab} />
      {urgent.length > 0 && <Text color="warning">Bald verbrauchen: {urgent.length} Artikel</Text>}
      {shown.length === 0 && (
        <Empty icon="package-open" title={items.length ? "Nichts gefunden" : "Der Vorrat ist leer"} />
      )}
      <List>
        {shown.map((item) => (
          <ListItem
            key={item.id}
            title={item.name}
            subtitle={`${amountText(item)}, ${placeName(item.placeId)}`}
            trailing={expiryText(item, today)}
            onPress={() => navigate("Edit", { id: item.id })}
            onDelete={() => setItems((all) => all.filter((other) => other.id !== item.id))}
          />
        ))}
      </List>
    </Screen>
  );
}
