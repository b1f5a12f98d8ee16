import { useToday, navigate, Screen, Card, Text, List, ListItem, Empty } from "graft";
import { series, seasons, episodes } from "../data";
import { code, duration, shortDay } from "../text";

export default function History() {
  const today = useToday();
  const rows = episodes.query({ where: { watched: true }, orderBy: "watchedOn", desc: true });
  const month = [
    ...episodes.query({ where: { watched: true, watchedOn: { gte: today.slice(0, 8) + "01" } } }),
  ];
  const minutes = month.reduce((sum, e) => sum + (e.minutes ?? 0), 0);
  return (
    <Screen title="History">
      <Card title="This month">
        <Text>{`${month.length} watched · ${duration(minutes)}`}</Text>
      </Card>
      {rows.length === 0 && <Empty icon="history" title="Nothing watched yet" />}
      <List
        items={rows}
        render={(e) => (
          <ListItem
            title={e.title}
            subtitle={`${series.get(e.seriesId)!.title} ${code(seasons.get(e.seasonId)!.number, e.number)}`}
            trailing={shortDay(e.watchedOn)}
            onPress={() => navigate("EditEpisode", { id: e.id })}
          />
        )}
      />
    </Screen>
  );
}
