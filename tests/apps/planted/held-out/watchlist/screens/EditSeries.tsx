import { useState, back, toast, Screen, TextField, Select, Rating, Button } from "graft";
import { STATUSES, series } from "../data";

export default function EditSeries(props: { id?: string; status?: string }) {
  const old = props.id ? series.get(props.id) : undefined;
  const [title, setTitle] = useState(old?.title ?? "");
  const [service, setService] = useState(old?.service ?? "");
  const [status, setStatus] = useState(old?.status ?? props.status ?? "Watching");
  const [rating, setRating] = useState(old?.rating ?? 0);
  function save() {
    if (!title.trim()) return toast("Give the series a title.");
    const fields = { title: title.trim(), service: service.trim(), status, rating };
    if (old) series.update(old.id, fields);
    else series.add(fields);
    back();
  }
  return (
    <Screen title={old ? "Edit series" : "New series"} action={<Button onPress={save}>Save</Button>}>
      <TextField label="Title" value={title} onChange={setTitle} />
      <TextField label="Where to watch" value={service} onChange={setService} />
      <Select
        label="Status"
        options={STATUSES}
        value={status}
        onChange={(value) => setStatus(String(value))}
      />
      <Rating label="Rating" value={rating} onChange={setRating} />
    </Screen>
  );
}
