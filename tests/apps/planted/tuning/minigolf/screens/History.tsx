import { useState, navigate, Screen, Tabs, Table, List, ListItem, Empty } from "graft";
import { rounds, verdict, winners, type Round } from "../data";

function leaderboard(played: Round[]) {
  const table = new Map<string, { name: string; played: number; wins: number; aces: number }>();
  for (const round of played) {
    const won = winners(round);
    for (const { name, strokes } of round.players) {
      const row = table.get(name) ?? { name, played: 0, wins: 0, aces: 0 };
      row.played += 1;
      if (won.includes(name)) row.wins += 1;
      row.aces += strokes.filter((s) => s === 1).length;
      table.set(name, row);
    }
  }
  return [...table.values()].sort((a, b) => b.wins - a.wins);
}

const COLUMNS = [
  { key: "name", title: "Player" },
  { key: "played", title: "Rounds" },
  { key: "wins", title: "Wins" },
  { key: "aces", title: "Aces" },
];

export default function History() {
  const [tab, setTab] = useState("Rounds");
  const rows = rounds.query({ where: { done: true }, orderBy: "started", desc: true });
  return (
    <Screen title="Past results">
      <Tabs tabs={["Rounds", "Leaderboard"]} value={tab} onChange={(value) => setTab(String(value))} />
      {rows.length === 0 && <Empty icon="trophy" title="No finished rounds" />}
      {tab === "Leaderboard" && rows.length > 0 && <Table columns={COLUMNS} rows={leaderboard([...rows])} />}
      {tab === "Rounds" && (
        <List
          items={rows}
          render={(round) => (
            <ListItem
              title={round.course}
              subtitle={verdict(round)}
              trailing={new Date(round.started).toLocaleDateString()}
              onPress={() => navigate("Play", { id: round.id })}
              onDelete={() => rounds.remove(round.id)}
            />
          )}
        />
      )}
    </Screen>
  );
}
