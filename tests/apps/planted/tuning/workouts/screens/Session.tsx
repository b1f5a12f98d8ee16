import {
  useState,
  useStored,
  back,
  toast,
  Screen,
  Card,
  Row,
  Text,
  Checkbox,
  Button,
  Progress,
  Dialog,
  NumberField,
  Empty,
} from "graft";
import { formatLoad, personalRecords, volume, type LoggedSet, type Workout } from "../data";

export default function Session({ id }: { id: string }) {
  const [workouts, setWorkouts] = useStored<Workout[]>("workouts", []);
  const [editingId, setEditingId] = useState<string | null>(null);
  const [reps, setReps] = useState<number | null>(null);
  const [weight, setWeight] = useState<number | null>(null);
  const workout = workouts.find((w) => w.id === id);
  if (!workout)
    return (
      <Screen title="Workout">
        <Empty icon="dumbbell" title="This workout was deleted" />
      </Screen>
    );

  const { sets } = workout;
  const names = [...new Set(sets.map((set) => set.exercise))];
  const doneCount = sets.filter((set) => set.done).length;

  function change(update: (sets: LoggedSet[]) => LoggedSet[]) {
    setWorkouts((all) => all.map((w) => (w.id === id ? { ...w, sets: update(w.sets) } : w)));
  }

  function tick(set: LoggedSet, done: boolean) {
    const record = personalRecords(workouts).find(
      (r) => r.exercise.toLowerCase() === set.exercise.toLowerCase(),
    );
    if (done && record && set.weight > record.weight) toast(`New ${set.exercise} record!`);
    change((all) => all.map((s) => (s.id === set.id ? { ...s, done } : s)));
  }

  function addSet(name: string) {
    const last = sets.filter((set) => set.exercise === name).slice(-1)[0];
    change((all) => [...all, { ...last, id: crypto.randomUUID(), done: false }]);
  }

  function edit(set: LoggedSet) {
    setReps(set.reps);
    setWeight(set.weight);
    setEditingId(set.id);
  }

  function saveSet() {
    if (!reps) return;
    change((all) => all.map((s) => (s.id === editingId ? { ...s, reps, weight: weight ?? 0 } : s)));
    setEditingId(null);
  }

  function removeSet() {
    change((all) => all.filter((s) => s.id !== editingId));
    setEditingId(null);
  }

  return (
    <Screen title={workout.name} keepAwake action={<Button onPress={() => back()}>Finish</Button>}>
      <Progress
        value={sets.length ? doneCount / sets.length : 0}
        label={`${doneCount} of ${sets.length} sets, ${volume(sets).toLocaleString()} kg lifted`}
      />
      {sets.length === 0 && <Empty icon="dumbbell" title="No sets left" />}
      {names.map((name) => (
        <Card key={name} title={name}>
          {sets
            .filter((set) => set.exercise === name)
            .map((set, index) => (
              <Row key={set.id}>
                <Checkbox
                  grow
                  label={`Set ${index + 1}`}
                  value={set.done}
                  onChange={(done) => tick(set, done)}
                />
                <Text>{formatLoad(set.reps, set.weight)}</Text>
                <Button variant="text" icon="pencil" a11yLabel="Edit set" onPress={() => edit(set)} />
              </Row>
            ))}
          <Button variant="text" onPress={() => addSet(name)}>
            Add set
          </Button>
        </Card>
      ))}
      <Dialog open={editingId !== null} title="Change set" onClose={() => setEditingId(null)}>
        <NumberField label="Reps" value={reps} min={1} onChange={setReps} />
        <NumberField label="Weight (kg)" value={weight} min={0} onChange={setWeight} />
        <Row justify="end">
          <Button variant="danger" onPress={removeSet}>
            Remove set
          </Button>
          <Button disabled={!reps} onPress={saveSet}>
            Save set
          </Button>
        </Row>
      </Dialog>
    </Screen>
  );
}
