import {
  useToday,
  navigate,
  back,
  confirm,
  Screen,
  Card,
  Row,
  Text,
  Rating,
  Progress,
  Button,
  List,
  ListItem,
  Empty,
} from "graft";
import { series, episodes, seasonsOf, nextUp, setWatched, removeSeason, removeSeries } from "../data";
import { code } from "../text";

export default function Series({ id }: { id: string }) {
  const today = useToday();
  const show = series.get(id);
  if (!show)
    return (
      <Screen title="Series">
        <Text>It was deleted.</Text>
      </Screen>
    );
  const total = episodes.count({ seriesId: id });
  const seen = episodes.count({ seriesId: id, watched: true });
  const next = nextUp(id);
  async function remove() {
    if (!(await confirm("Delete this series and all its episodes?"))) return;
    removeSeries(id);
    back();
  }
  return (
    <Screen
      title={show.title}
      action={<Button onPress={() => navigate("Paste", { seriesId: id })}>Paste episodes</Button>}
    >
      <Text color="muted">{[show.status, show.service].filter(Boolean).join(" · ")}</Text>
      {show.rating > 0 && <Rating value={show.rating} />}
      {total > 0 && <Progress value={seen / total} label={`${seen} of ${total} watched`} />}
      {next && (
        <Card title="Up next">
          <Text>{`${code(next.season.number, next.episode.number)} ${next.episode.title}`}</Text>
          <Button onPress={() => setWatched(next.episode.id, true, today)}>Mark watched</Button>
        </Card>
      )}
      {total === 0 && <Empty icon="list" title="No episodes yet" message="Paste an episode list to begin." />}
      <List
        items={seasonsOf(id)}
        render={(season) => (
          <ListItem
            title={`Season ${season.number}`}
            trailing={`${episodes.count({ seasonId: season.id, watched: true })}/${episodes.count({ seasonId: season.id })}`}
            onPress={() => navigate("Season", { id: season.id })}
            onDelete={() => removeSeason(season.id)}
          />
        )}
      />
      <Row>
        <Button variant="secondary" onPress={() => navigate("EditSeries", { id })}>
          Edit
        </Button>
        <Button variant="danger" onPress={remove}>
          Delete series
        </Button>
      </Row>
    </Screen>
  );
}
