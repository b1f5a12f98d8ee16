import { useState, navigate, Screen, Button, Tabs, Progress, List, ListItem, Empty } from "graft";
import { boxes, items, boxTitle, removeBox, roomName, things, STATUS_LABELS } from "../data";

export default function Main() {
  const [tab, setTab] = useState("All");
  const total = boxes.count();
  const unpacked = boxes.count({ status: "unpacked" });
  const rows =
    tab === "All"
      ? boxes.query({ orderBy: "number" })
      : boxes.query({ where: { status: "sealed" }, orderBy: "number" });
  return (
    <Screen
      title="Moving"
      action={
        <Button icon="plus" onPress={() => navigate("EditBox")}>
          New box
        </Button>
      }
    >
      {total > 0 && <Progress value={unpacked / total} label={`${unpacked} of ${total} unpacked`} />}
      <Button variant="secondary" icon="door-open" onPress={() => navigate("Rooms")}>
        Rooms
      </Button>
      <Button variant="secondary" icon="search" onPress={() => navigate("Find")}>
        Find a thing
      </Button>
      <Tabs tabs={["All", "To unpack"]} value={tab} onChange={(value) => setTab(String(value))} />
      {rows.length === 0 && (
        <Empty icon="package" title={tab === "All" ? "No boxes yet" : "Nothing to unpack"} />
      )}
      <List
        items={rows}
        render={(box) => (
          <ListItem
            title={boxTitle(box)}
            subtitle={`${roomName(box.roomId)}, ${things(items.sum("quantity", { boxId: box.id }))}`}
            icon={box.fragile ? "wine" : "package"}
            trailing={STATUS_LABELS[box.status]}
            onPress={() => navigate("Box", { id: box.id })}
            onDelete={() => removeBox(box.id)}
          />
        )}
      />
    </Screen>
  );
}
