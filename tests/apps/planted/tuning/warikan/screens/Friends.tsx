import { useState, toast, Screen, Row, TextField, Button, List, ListItem, Empty, Dialog } from "graft";
import { friends, outings } from "../data";

export default function Friends() {
  const [name, setName] = useState("");
  const [editing, setEditing] = useState<string | null>(null);
  const [draft, setDraft] = useState("");
  const rows = friends.query({ orderBy: "name" });
  const taken = (text: string, except?: string) => [...rows].some((f) => f.name === text && f.id !== except);

  function add() {
    if (!name.trim()) return toast("名前を入力してください");
    if (taken(name.trim())) return toast("同じ名前の友だちがいます");
    friends.add({ name: name.trim() });
    setName("");
  }
  function rename() {
    if (!editing || !draft.trim()) return toast("名前を入力してください");
    if (taken(draft.trim(), editing)) return toast("同じ名前の友だちがいます");
    friends.update(editing, { name: draft.trim() });
    setEditing(null);
  }
  function remove(id: string) {
    if ([...outings.query()].some((o) => o.memberIds.includes(id)))
      return toast("おでかけに参加している人は削除できません");
    friends.remove(id);
  }

  return (
    <Screen title="友だち">
      <Row>
        <TextField grow label="名前" value={name} onChange={setName} onSubmit={add} />
        <Button onPress={add}>追加</Button>
      </Row>
      {rows.length === 0 && (
        <Empty icon="users" title="友だちはまだいません" message="自分の名前も登録してください。" />
      )}
      <List
        items={rows}
        render={(friend) => (
          <ListItem
            title={friend.name}
            onPress={() => {
              setEditing(friend.id);
              setDraft(friend.name);
            }}
            onDelete={() => remove(friend.id)}
          />
        )}
      />
      <Dialog open={editing !== null} title="名前の変更" onClose={() => setEditing(null)}>
        <TextField label="新しい名前" value={draft} onChange={setDraft} onSubmit={rename} />
        <Button onPress={rename}>変更</Button>
      </Dialog>
    </Screen>
  );
}
