import { useState, confirm, navigate, Screen, Tabs, List, ListItem, Empty } from "graft";
import { formatDay, resultText, useGames, winners, type Game } from "../games";

type Tally = { name: string; played: number; wins: number };

function leaderboard(games: Game[]): Tally[] {
  const tallies = new Map<string, Tally>();
  for (const game of games) {
    const winnerIds = winners(game).map((row) => row.id);
    for (const player of game.players) {
      const key = player.name.toLowerCase();
      const tally = tallies.get(key) ?? { name: player.name, played: 0, wins: 0 };
      tally.played += 1;
      if (winnerIds.includes(player.id)) tally.wins += 1;
      tallies.set(key, tally);
    }
  }
  return [...tallies.values()].sort((a, b) => b.wins - a.wins || a.name.localeCompare(b.name));
}

export default function History() {
  const { games, remove } = useGames();
  const [tab, setTab] = useState("Games");
  const finished = games.filter((game) => game.finished);

  async function forget(game: Game) {
    if (await confirm(`Delete ${game.title} from the history?`)) remove(game.id);
  }

  return (
    <Screen title="History">
      <Tabs tabs={["Games", "Leaderboard"]} value={tab} onChange={setTab} />
      {finished.length === 0 && <Empty icon="trophy" title="No finished games yet" />}
      <List>
        {tab === "Games"
          ? finished.map((game) => (
              <ListItem
                key={game.id}
                title={game.title}
                subtitle={resultText(game)}
                trailing={formatDay(game.day)}
                onPress={() => navigate("Play", { id: game.id })}
                onDelete={() => forget(game)}
              />
            ))
          : leaderboard(finished).map((tally) => (
              <ListItem
                key={tally.name}
                title={tally.name}
                trailing={`Won ${tally.wins} of ${tally.played}`}
              />
            ))}
      </List>
    </Screen>
  );
}
