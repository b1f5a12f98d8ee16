import {
  useState,
  navigate,
  back,
  confirm,
  Screen,
  Text,
  Select,
  Row,
  TextField,
  Button,
  List,
  ListItem,
  Empty,
} from "graft";
import { boxes, items, boxTitle, removeBox, roomName, STATUS_LABELS, type Status } from "../data";
import { parseContents } from "../parse";

const STATUSES = Object.entries(STATUS_LABELS).map(([value, label]) => ({ value, label }));

export default function Box({ id }: { id: string }) {
  const [text, setText] = useState("");
  const box = boxes.get(id);
  if (!box)
    return (
      <Screen title="Box">
        <Text>This box was deleted.</Text>
      </Screen>
    );
  const rows = items.query({ where: { boxId: id }, orderBy: "name" });
  function add() {
    for (const line of parseContents(text)) items.add({ boxId: id, ...line });
    setText("");
  }
  async function remove() {
    if (!(await confirm("Delete this box and its contents?"))) return;
    removeBox(id);
    back();
  }
  return (
    <Screen title={boxTitle(box)} action={<Button onPress={() => navigate("EditBox", { id })}>Edit</Button>}>
      <Text variant="heading">Goes to: {roomName(box.roomId)}</Text>
      {box.fragile && <Text color="danger">Fragile</Text>}
      <Select
        label="Status"
        options={STATUSES}
        value={box.status}
        onChange={(value) => boxes.update(id, { status: value as Status })}
      />
      <Row>
        <TextField grow label="Thing" placeholder="6 plates" value={text} onChange={setText} onSubmit={add} />
        <Button disabled={!text.trim()} onPress={add}>
          Add
        </Button>
      </Row>
      <Button variant="secondary" onPress={() => navigate("Paste", { boxId: id })}>
        Paste a list
      </Button>
      {rows.length === 0 && <Empty icon="package-open" title="This box is empty" />}
      <List
        items={rows}
        render={(item) => (
          <ListItem
            title={item.name}
            trailing={`× ${item.quantity}`}
            onPress={() => navigate("EditItem", { id: item.id })}
            onDelete={() => items.remove(item.id)}
          />
        )}
      />
      <Button variant="danger" onPress={remove}>
        Delete box
      </Button>
    </Screen>
  );
}
