import {
  useState,
  useToday,
  navigate,
  Screen,
  Tabs,
  Row,
  Text,
  TextField,
  Button,
  List,
  ListItem,
  Empty,
} from "graft";
import { songs, gigs, removeSong } from "../data";
import { formatDay, formatLength } from "../format";

function Songs() {
  const [search, setSearch] = useState("");
  const rows = songs.query({ search, orderBy: "title" });
  return (
    <>
      <Row>
        <Button onPress={() => navigate("EditSong")}>New song</Button>
        <Button variant="secondary" onPress={() => navigate("Paste")}>
          Paste songs
        </Button>
      </Row>
      <TextField label="Search" value={search} onChange={setSearch} />
      {rows.length === 0 && <Empty icon="music" title={search ? "No song matches" : "No songs yet"} />}
      <List
        items={rows}
        render={(song) => (
          <ListItem
            title={song.title}
            subtitle={song.key ? `Key of ${song.key}` : "No key set"}
            trailing={formatLength(song.seconds)}
            onPress={() => navigate("EditSong", { id: song.id })}
            onDelete={() => removeSong(song.id)}
          />
        )}
      />
      <Text variant="caption">{`${formatLength(songs.sum("seconds"))} of music in all`}</Text>
    </>
  );
}

function Gigs() {
  const today = useToday();
  const rows = gigs.query({ orderBy: "day", desc: true });
  return (
    <>
      <Button onPress={() => navigate("EditGig")}>New gig</Button>
      {rows.length === 0 && <Empty icon="calendar" title="No gigs yet" />}
      <List
        items={rows}
        render={(gig) => (
          <ListItem
            title={gig.venue}
            subtitle={formatDay(gig.day) + (gig.day < today ? " (played)" : "")}
            trailing={gig.songIds.length === 1 ? "1 song" : `${gig.songIds.length} songs`}
            onPress={() => navigate("Gig", { id: gig.id })}
            onDelete={() => gigs.remove(gig.id)}
          />
        )}
      />
    </>
  );
}

export default function Main() {
  const [tab, setTab] = useState("Songs");
  return (
    <Screen title="Set Lists">
      <Tabs tabs={["Songs", "Gigs"]} value={tab} onChange={setTab} />
      {tab === "Songs" ? <Songs /> : <Gigs />}
    </Screen>
  );
}
