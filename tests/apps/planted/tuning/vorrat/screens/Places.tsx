import { useState, useStored, toast, Screen, Row, Button, TextField, List, ListItem, Dialog } from "graft";
import { DEFAULT_PLACES, type Item, type Place } from "../model";

export default function Places() {
  const [places, setPlaces] = useStored<Place[]>("places", DEFAULT_PLACES);
  const [items] = useStored<Item[]>("items", []);
  const [name, setName] = useState("");
  const [editing, setEditing] = useState<Place | null>(null);
  const countIn = (place: Place): number => items.filter((item) => item.placeId === place.id).length;

  function add() {
    if (!name.trim()) return;
    setPlaces((all) => [...all, { id: crypto.randomUUID(), name: name.trim() }]);
    setName("");
  }

  function rename() {
    if (!editing?.name.trim()) return;
    setPlaces((all) =>
      all.map((place) => (place.id === editing.id ? { ...place, name: editing.name.trim() } : place)),
    );
    setEditing(null);
  }

  function remove(place: Place) {
    if (countIn(place) > 0) return toast("Hier liegt noch etwas.");
    if (places.length === 1) return toast("Ein Ort muss bleiben.");
    setPlaces((all) => all.filter((other) => other.id !== place.id));
  }

  return (
    <Screen title="Orte">
      <Row>
        <TextField grow label="Neuer Ort" value={name} onChange={setName} onSubmit={add} />
        <Button onPress={add}>Hinzufügen</Button>
      </Row>
      <List>
        {places.map((place) => (
          <ListItem
            key={place.id}
            title={place.name}
            trailing={`${countIn(place)} Artikel`}
            onPress={() => setEditing(place)}
            onDelete={() => remove(place)}
          />
        ))}
      </List>
      <Dialog open={editing !== null} title="Ort umbenennen" onClose={() => setEditing(null)}>
        <TextField
          label="Bezeichnung"
          value={editing?.name ?? ""}
          onChange={(text) => setEditing((place) => place && { ...place, name: text })}
        />
        <Button disabled={!editing?.name.trim()} onPress={rename}>
          Umbenennen
        </Button>
      </Dialog>
    </Screen>
  );
}
