import {
  useState,
  navigate,
  confirm,
  share,
  Screen,
  Row,
  Text,
  Progress,
  Button,
  List,
  ListItem,
  Dialog,
  Empty,
} from "graft";
import { songs, gigs, setOf, playingTime } from "../data";
import { formatDay, formatLength } from "../format";

export default function Gig({ id }: { id: string }) {
  const [picking, setPicking] = useState(false);
  const gig = gigs.get(id);
  if (!gig)
    return (
      <Screen title="Gig">
        <Empty title="This gig was deleted" />
      </Screen>
    );

  const set = setOf(gig);
  const total = playingTime(gig);
  const spare = gig.slotMinutes * 60 - total;
  const others = [...songs.query({ orderBy: "title" })].filter((song) => !gig.songIds.includes(song.id));
  const saveSet = (songIds: string[]) => gigs.update(id, { songIds });

  const move = (from: number, to: number) => {
    const ids = [...gig.songIds];
    ids.splice(to, 0, ...ids.splice(from, 1));
    saveSet(ids);
  };
  const clear = async () => {
    if (await confirm("Take every song out of this set?")) saveSet([]);
  };
  const send = () => {
    const lines = set.map((song, i) => `${i + 1}. ${song.title} ${song.key}`.trim());
    share({ text: [`${gig.venue}, ${formatDay(gig.day)}`, ...lines].join("\n") });
  };

  return (
    <Screen title={gig.venue} action={<Button onPress={() => setPicking(true)}>Add songs</Button>}>
      <Text variant="caption">{formatDay(gig.day)}</Text>
      <Progress
        label={`${formatLength(total)} of ${gig.slotMinutes} min`}
        value={Math.min(1, total / (gig.slotMinutes * 60))}
      />
      <Text color={spare < 0 ? "danger" : "muted"}>
        {spare < 0 ? `${formatLength(-spare)} over` : `${formatLength(spare)} to spare`}
      </Text>
      {set.length === 0 && <Empty icon="list-music" title="The set is empty" />}
      <List
        items={set}
        onReorder={move}
        render={(song, i) => (
          <ListItem
            title={song.title}
            subtitle={`No. ${i + 1}`}
            trailing={formatLength(song.seconds)}
            onDelete={() => saveSet(gig.songIds.filter((other) => other !== song.id))}
          />
        )}
      />
      <Row wrap>
        <Button variant="secondary" disabled={set.length === 0} onPress={() => navigate("Stage", { id })}>
          On stage
        </Button>
        <Button variant="secondary" disabled={set.length === 0} onPress={send}>
          Share
        </Button>
        <Button variant="secondary" onPress={() => navigate("EditGig", { id })}>
          Edit gig
        </Button>
        <Button variant="danger" disabled={set.length === 0} onPress={clear}>
          Clear set
        </Button>
      </Row>
      <Dialog open={picking} title="Add songs" onClose={() => setPicking(false)}>
        {others.length === 0 && <Text>There are no more songs to add.</Text>}
        <List
          items={others}
          render={(song) => (
            <ListItem icon="plus" title={song.title} onPress={() => saveSet([...gig.songIds, song.id])} />
          )}
        />
        <Button onPress={() => setPicking(false)}>Done</Button>
      </Dialog>
    </Screen>
  );
}
