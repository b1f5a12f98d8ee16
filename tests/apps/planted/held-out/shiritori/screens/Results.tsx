import { useState, Screen, Text, List, ListItem, Empty, Dialog, Button } from "graft";
import { players, results } from "../data";

export default function Results() {
  const [openId, setOpenId] = useState<string | null>(null);
  const rows = results.query({ orderBy: "at", desc: true });
  const open = openId ? results.get(openId) : undefined;
  return (
    <Screen title="記録">
      {rows.length === 0 && <Empty icon="trophy" title="まだ記録がありません" />}
      <List
        items={rows}
        render={(r) => (
          <ListItem
            title={`${players.get(r.winnerId)?.name ?? r.winner}さんの勝ち`}
            subtitle={new Date(r.day + "T12:00").toLocaleDateString(undefined)}
            trailing={`${r.moves.length}語`}
            onPress={() => setOpenId(r.id)}
            onDelete={() => results.remove(r.id)}
          />
        )}
      />
      <Dialog open={!!open} title="つながったことば" onClose={() => setOpenId(null)}>
        <Text>{open?.moves.map((move) => move.text).join(" → ") || "ことばは出ませんでした"}</Text>
        <Button onPress={() => setOpenId(null)}>閉じる</Button>
      </Dialog>
    </Screen>
  );
}
