import {
  useState,
  navigate,
  confirm,
  toast,
  Screen,
  Row,
  Text,
  TextField,
  Button,
  List,
  ListItem,
  Empty,
  Dialog,
} from "graft";
import { players, results, currentGame, remaining, startGame } from "../data";

export default function Main() {
  const [name, setName] = useState("");
  const [editing, setEditing] = useState<{ id: string; name: string } | null>(null);
  const rows = players.query({ orderBy: "joined" });
  const game = currentGame();
  const running = !!game && remaining(game).length > 1;
  function add() {
    if (!name.trim()) return toast("名前を入力してください");
    players.add({ name: name.trim(), joined: (rows.at(rows.length - 1)?.joined ?? 0) + 1 });
    setName("");
  }
  function rename() {
    if (!editing?.name.trim()) return toast("名前を入力してください");
    players.update(editing.id, { name: editing.name.trim() });
    setEditing(null);
  }
  async function start() {
    if (running && !(await confirm("途中のゲームを消して、最初から始めますか？"))) return;
    startGame();
    navigate("Game");
  }
  return (
    <Screen
      title="しりとり"
      action={
        <Button disabled={rows.length < 2} onPress={start}>
          新しいゲーム
        </Button>
      }
    >
      {running && (
        <Button icon="play" onPress={() => navigate("Game")}>
          続きから
        </Button>
      )}
      <Row>
        <TextField grow label="名前" value={name} onChange={setName} onSubmit={add} />
        <Button onPress={add}>追加</Button>
      </Row>
      {rows.length === 0 && <Empty icon="users" title="参加者がいません" />}
      {rows.length < 2 && <Text variant="caption">2人以上で遊べます。</Text>}
      <List
        items={rows}
        render={(p) => (
          <ListItem
            title={p.name}
            trailing={`${results.count({ winnerId: p.id })}勝`}
            onPress={() => setEditing({ id: p.id, name: p.name })}
            onDelete={() => players.remove(p.id)}
          />
        )}
      />
      <Row>
        <Button variant="secondary" icon="book" onPress={() => navigate("Words")}>
          単語帳
        </Button>
        <Button variant="secondary" icon="trophy" onPress={() => navigate("Results")}>
          記録
        </Button>
      </Row>
      <Dialog open={editing !== null} title="名前を変える" onClose={() => setEditing(null)}>
        <TextField
          label="新しい名前"
          value={editing?.name ?? ""}
          onChange={(text) => setEditing(editing && { ...editing, name: text })}
        />
        <Button onPress={rename}>保存</Button>
      </Dialog>
    </Screen>
  );
}
