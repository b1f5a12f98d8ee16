import { useState, navigate, Screen, TextField, List, ListItem, Empty } from "graft";
import { boxes, items, boxTitle, roomName } from "../data";

function place(boxId: string): string {
  const box = boxes.get(boxId);
  return box ? `${boxTitle(box)}, ${roomName(box.roomId)}` : "No box";
}

export default function Find() {
  const [text, setText] = useState("");
  const rows = items.query({ search: text.trim(), orderBy: "name" });
  return (
    <Screen title="Find a thing">
      <TextField autoFocus label="Search" placeholder="kettle" value={text} onChange={setText} />
      {rows.length === 0 && <Empty icon="search" title="Nothing found" />}
      <List
        items={rows}
        render={(item) => (
          <ListItem
            title={item.name}
            subtitle={place(item.boxId)}
            onPress={() => navigate("Box", { id: item.boxId })}
          />
        )}
      />
    </Screen>
  );
}
