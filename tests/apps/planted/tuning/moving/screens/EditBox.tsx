import { useState, back, Screen, TextField, Select, Switch, Button } from "graft";
import { addBox, boxes, rooms } from "../data";

export default function EditBox({ id }: { id?: string }) {
  const box = id ? boxes.get(id) : undefined;
  const [label, setLabel] = useState(box?.label ?? "");
  const [roomId, setRoomId] = useState(box?.roomId ?? "");
  const [fragile, setFragile] = useState(box?.fragile ?? false);
  const options = [
    { label: "No room", value: "" },
    ...rooms.query({ orderBy: "name" }).map((room) => ({ label: room.name, value: room.id })),
  ];
  function save() {
    if (!label.trim()) return;
    if (box) boxes.update(box.id, { label: label.trim(), roomId, fragile });
    else addBox(label.trim(), roomId, fragile);
    back();
  }
  return (
    <Screen title={box ? `Box #${box.number}` : "New box"}>
      <TextField label="Label" placeholder="Pots and pans" value={label} onChange={setLabel} />
      <Select label="Room" options={options} value={roomId} onChange={(value) => setRoomId(String(value))} />
      <Switch label="Fragile" value={fragile} onChange={setFragile} />
      <Button disabled={!label.trim()} onPress={save}>
        Save
      </Button>
    </Screen>
  );
}
