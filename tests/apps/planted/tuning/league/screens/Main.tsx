import {
  useState,
  useToday,
  navigate,
  confirm,
  store,
  Screen,
  Row,
  Button,
  Card,
  Text,
  Tabs,
  Table,
  Progress,
  List,
  ListItem,
  Empty,
} from "graft";
import {
  players,
  matches,
  seasons,
  nameOf,
  seasonNumber,
  drawFixtures,
  clearFixtures,
  standings,
  leaders,
} from "../data";

const COLUMNS = [
  { key: "name", title: "Player" },
  { key: "played", title: "P" },
  { key: "won", title: "W" },
  { key: "lost", title: "L" },
  { key: "diff", title: "+/-" },
  { key: "points", title: "Pts" },
];

export default function Main() {
  const today = useToday();
  const [tab, setTab] = useState("Fixtures");
  const all = [...matches.query({ orderBy: "round" })];
  const played = all.filter((m) => m.score).length;
  const over = all.length > 0 && played === all.length;
  const table = standings();
  const top = leaders(table);
  const champion = top.map((row) => row.name).join(" & ");
  function closeSeason() {
    seasons.add({ number: seasonNumber(), champion, points: top[0]?.points ?? 0, day: today });
    store.set("season", seasonNumber() + 1);
    clearFixtures();
  }
  async function abandon() {
    if (await confirm("Throw away this season's fixtures and results?")) clearFixtures();
  }
  return (
    <Screen title={`Season ${seasonNumber()}`}>
      <Row wrap>
        <Button variant="secondary" onPress={() => navigate("Players")}>
          Players
        </Button>
        <Button variant="secondary" onPress={() => navigate("History")}>
          Past champions
        </Button>
        {all.length > 0 && (
          <Button variant="secondary" onPress={() => navigate("Paste")}>
            Paste results
          </Button>
        )}
      </Row>
      {over && (
        <Card title={top.length > 1 ? "Joint champions" : "Champion"} tint="success">
          <Text variant="display">{champion}</Text>
          <Button onPress={closeSeason}>Close the season</Button>
        </Card>
      )}
      {all.length === 0 ? (
        <Empty
          icon="trophy"
          title="No fixtures yet"
          message="Add two or more players, then draw the fixtures."
        >
          <Button disabled={players.count() < 2} onPress={drawFixtures}>
            Draw fixtures
          </Button>
        </Empty>
      ) : (
        <>
          <Progress value={played / all.length} label={`${played} of ${all.length} played`} />
          <Tabs tabs={["Fixtures", "Table"]} value={tab} onChange={(t) => setTab(String(t))} />
          {tab === "Table" ? (
            <Table columns={COLUMNS} rows={table} />
          ) : (
            <List
              items={all}
              render={(m) => (
                <ListItem
                  title={`${nameOf(m.home)} v ${nameOf(m.away)}`}
                  subtitle={`Round ${m.round}`}
                  trailing={m.score ? m.score.join("–") : "To play"}
                  onPress={() => navigate("Match", { id: m.id })}
                />
              )}
            />
          )}
          <Button variant="text" onPress={abandon}>
            Abandon season
          </Button>
        </>
      )}
    </Screen>
  );
}
