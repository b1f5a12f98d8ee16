import { useState, back, Screen, Row, Text, TextField, DatePicker, TimePicker, Button, Empty } from "graft";
import { fasts, dayOf, timeOf, duration } from "../data";

export default function Eintrag({ id }: { id: string }) {
  const fast = fasts.get(id);
  const [start, setStart] = useState(fast?.start ?? Date.now());
  const [end, setEnd] = useState(fast?.end ?? Date.now());
  const [note, setNote] = useState(fast?.note ?? "");
  if (!fast)
    return (
      <Screen title="Eintrag">
        <Empty icon="timer-off" title="Der Eintrag wurde gelöscht" />
      </Screen>
    );
  const at = (day: string, time: string) => new Date(`${day}T${time}`).getTime();
  function save() {
    fasts.update(id, { start, end, note: note.trim() });
    back();
  }
  return (
    <Screen
      title="Fasten bearbeiten"
      action={
        <Button disabled={end < start} onPress={save}>
          Speichern
        </Button>
      }
    >
      <Row>
        <DatePicker
          grow
          label="Beginn"
          value={dayOf(start)}
          onChange={(day) => setStart(at(day, timeOf(start)))}
        />
        <TimePicker
          label="Beginn um"
          value={timeOf(start)}
          onChange={(time) => setStart(at(dayOf(start), time))}
        />
      </Row>
      <Row>
        <DatePicker grow label="Ende" value={dayOf(end)} onChange={(day) => setEnd(at(day, timeOf(end)))} />
        <TimePicker label="Ende um" value={timeOf(end)} onChange={(time) => setEnd(at(dayOf(end), time))} />
      </Row>
      {end < start ? (
        <Text color="danger">Das Ende liegt vor dem Beginn.</Text>
      ) : (
        <Text>{`Dauer: ${duration(end - start)}`}</Text>
      )}
      <TextField label="Notiz" placeholder="Wie ging es dir?" value={note} onChange={setNote} />
    </Screen>
  );
}
