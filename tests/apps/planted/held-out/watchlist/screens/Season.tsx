import { useToday, navigate, Screen, Text, Button, Checkbox, List, ListItem, Empty } from "graft";
import { seasons, episodes, episodesOf, setWatched } from "../data";
import { duration, shortDay } from "../text";

export default function Season({ id }: { id: string }) {
  const today = useToday();
  const season = seasons.get(id);
  if (!season)
    return (
      <Screen title="Season">
        <Text>It was deleted.</Text>
      </Screen>
    );
  const rows = episodesOf(id);
  const left = rows.filter((e) => !e.watched);
  const minutesLeft = left.reduce((sum, e) => sum + (e.minutes ?? 0), 0);
  function addEpisode(seriesId: string) {
    const number = (rows.at(-1)?.number ?? 0) + 1;
    episodes.add({
      seriesId,
      seasonId: id,
      number,
      title: `Episode ${number}`,
      minutes: null,
      watched: false,
      watchedOn: "",
    });
  }
  function watchAll() {
    for (const episode of left) setWatched(episode.id, true, today);
  }
  return (
    <Screen
      title={`Season ${season.number}`}
      action={<Button onPress={() => addEpisode(season.seriesId)}>Add episode</Button>}
    >
      {minutesLeft > 0 && <Text color="muted">{`${duration(minutesLeft)} to go`}</Text>}
      {rows.length === 0 && <Empty icon="list" title="No episodes" />}
      <List
        items={rows}
        render={(e) => (
          <ListItem
            title={`${e.number}. ${e.title}`}
            subtitle={e.watched ? `Watched ${shortDay(e.watchedOn)}` : "Not watched"}
            trailing={
              <Checkbox
                a11yLabel={`Watched ${e.title}`}
                value={e.watched}
                onChange={(on) => setWatched(e.id, on, today)}
              />
            }
            onPress={() => navigate("EditEpisode", { id: e.id })}
            onDelete={() => episodes.remove(e.id)}
          />
        )}
      />
      {left.length > 0 && (
        <Button variant="secondary" onPress={watchAll}>
          Mark season watched
        </Button>
      )}
    </Screen>
  );
}
