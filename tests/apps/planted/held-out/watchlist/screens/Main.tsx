import { useState, navigate, Screen, Tabs, Button, List, ListItem, Empty } from "graft";
import { STATUSES, series, episodes, nextUp, removeSeries } from "../data";
import { code } from "../text";

function summary(id: string) {
  const next = nextUp(id);
  if (next) return `Next: ${code(next.season.number, next.episode.number)} ${next.episode.title}`;
  return episodes.count({ seriesId: id }) > 0 ? "All caught up" : "No episodes yet";
}

export default function Main() {
  const [tab, setTab] = useState("Watching");
  const rows = series.query({ where: { status: tab }, orderBy: "title" });
  return (
    <Screen
      title="Watchlist"
      action={
        <Button icon="plus" onPress={() => navigate("EditSeries", { status: tab })}>
          Add series
        </Button>
      }
    >
      <Tabs tabs={STATUSES} value={tab} onChange={(value) => setTab(String(value))} />
      {rows.length === 0 && <Empty icon="tv" title="No series here" />}
      <List
        items={rows}
        render={({ id, title }) => (
          <ListItem
            title={title}
            subtitle={summary(id)}
            trailing={`${episodes.count({ seriesId: id, watched: true })}/${episodes.count({ seriesId: id })}`}
            onPress={() => navigate("Series", { id })}
            onDelete={() => removeSeries(id)}
          />
        )}
      />
      <Button variant="text" icon="history" onPress={() => navigate("History")}>
        History
      </Button>
    </Screen>
  );
}
