import {
  useState,
  useToday,
  back,
  toast,
  Screen,
  Text,
  TextField,
  NumberField,
  Switch,
  DatePicker,
  Button,
} from "graft";
import { episodes } from "../data";

export default function EditEpisode({ id }: { id: string }) {
  const today = useToday();
  const episode = episodes.get(id);
  const [title, setTitle] = useState(episode?.title ?? "");
  const [minutes, setMinutes] = useState<number | null>(episode?.minutes ?? null);
  const [watched, setWatched] = useState(episode?.watched ?? false);
  const [day, setDay] = useState(episode?.watchedOn || today);
  if (!episode)
    return (
      <Screen title="Episode">
        <Text>It was deleted.</Text>
      </Screen>
    );
  function save() {
    if (!title.trim()) return toast("Give the episode a title.");
    episodes.update(id, { title: title.trim(), minutes, watched, watchedOn: watched ? day : "" });
    back();
  }
  return (
    <Screen title={`Episode ${episode.number}`} action={<Button onPress={save}>Save</Button>}>
      <TextField label="Title" value={title} onChange={setTitle} />
      <NumberField label="Minutes" value={minutes} min={1} onChange={setMinutes} />
      <Switch label="Watched" value={watched} onChange={setWatched} />
      {watched && <DatePicker label="Watched on" value={day} max={today} onChange={setDay} />}
    </Screen>
  );
}
