import { Screen, Card, Text, Table, Empty } from "graft";
import { games, points, winners } from "../data";

type Tally = { name: string; wins: number; results: number[] };

export default function Records() {
  const tallies = new Map<string, Tally>();
  for (const game of games.query({ where: { finished: true } })) {
    const won = winners(game);
    for (const player of game.players) {
      const key = player.name.toLowerCase();
      const tally = tallies.get(key) ?? { name: player.name, wins: 0, results: [] };
      tally.results.push(points(player));
      if (won.includes(player.name)) tally.wins += 1;
      tallies.set(key, tally);
    }
  }
  const rows = [...tallies.values()]
    .map(({ name, wins, results }) => ({
      name,
      wins,
      played: results.length,
      best: Math.max(...results),
      average: Math.round(results.reduce((sum, result) => sum + result, 0) / results.length),
    }))
    .sort((a, b) => b.wins - a.wins || b.average - a.average);
  const top = [...rows].sort((a, b) => b.best - a.best)[0];

  if (!top)
    return (
      <Screen title="Records">
        <Empty icon="trophy" title="Finish a game to see records" />
      </Screen>
    );
  return (
    <Screen title="Records">
      <Card title="High score">
        <Text variant="display">{top.best}</Text>
        <Text color="muted">{top.name}</Text>
      </Card>
      <Table
        columns={[
          { key: "name", title: "Player" },
          { key: "played", title: "Games", align: "end" },
          { key: "wins", title: "Wins", align: "end" },
          { key: "average", title: "Average", align: "end" },
        ]}
        rows={rows}
      />
    </Screen>
  );
}
