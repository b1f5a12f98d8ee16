import { useState, toast, Screen, Row, TextField, Button, List, ListItem, Empty, Dialog } from "graft";
import { boxes, rooms, removeRoom } from "../data";

export default function Rooms() {
  const [name, setName] = useState("");
  const [editing, setEditing] = useState<{ id: string; name: string } | null>(null);
  const rows = rooms.query({ orderBy: "name" });
  function add() {
    if (!name.trim()) return;
    if (rooms.count({ name: name.trim() }) > 0) return toast("That room is already there");
    rooms.add({ name: name.trim() });
    setName("");
  }
  function rename() {
    if (!editing?.name.trim()) return;
    rooms.update(editing.id, { name: editing.name.trim() });
    setEditing(null);
  }
  function progress(roomId: string) {
    const total = boxes.count({ roomId });
    return total === 0 ? "No boxes" : `${boxes.count({ roomId, status: "unpacked" })} of ${total} unpacked`;
  }
  return (
    <Screen title="Rooms">
      <Row>
        <TextField
          grow
          label="Room name"
          placeholder="Kitchen"
          value={name}
          onChange={setName}
          onSubmit={add}
        />
        <Button onPress={add}>Add room</Button>
      </Row>
      {rows.length === 0 && (
        <Empty icon="door-open" title="No rooms yet" message="Add the rooms of the new home." />
      )}
      <List
        items={rows}
        render={(room) => (
          <ListItem
            title={room.name}
            subtitle={progress(room.id)}
            onPress={() => setEditing({ id: room.id, name: room.name })}
            onDelete={() => removeRoom(room.id)}
          />
        )}
      />
      <Dialog open={editing !== null} title="Rename room" onClose={() => setEditing(null)}>
        <TextField
          label="New name"
          value={editing?.name ?? ""}
          onChange={(text) => setEditing(editing && { ...editing, name: text })}
        />
        <Button onPress={rename}>Rename</Button>
      </Dialog>
    </Screen>
  );
}
