import { useState, useStored, back, Screen, Card, Text, TextField, Button } from "graft";
import { formatLoad, parseRoutine, routineText, type Routine } from "../data";

export default function RoutineEditor({ id }: { id?: string }) {
  const [routines, setRoutines] = useStored<Routine[]>("routines", []);
  const routine = routines.find((r) => r.id === id);
  const [name, setName] = useState(routine?.name ?? "");
  const [text, setText] = useState(routine ? routineText(routine) : "");
  const { exercises, unread } = parseRoutine(text);

  function save() {
    const fields = { name: name.trim(), exercises };
    if (routine) setRoutines((all) => all.map((r) => (r.id === id ? { ...r, ...fields } : r)));
    else setRoutines((all) => [...all, { id: crypto.randomUUID(), ...fields }]);
    back();
  }

  return (
    <Screen
      title={routine ? "Edit routine" : "New routine"}
      action={
        <Button disabled={!name.trim() || exercises.length === 0} onPress={save}>
          Save routine
        </Button>
      }
    >
      <TextField label="Name" value={name} onChange={setName} placeholder="Leg day" />
      <TextField multiline label="Exercises" value={text} onChange={setText} placeholder="Squat 3x5 @ 80kg" />
      <Text variant="caption">One exercise a line, or separated by semicolons.</Text>
      {unread.length > 0 && <Text color="warning">Not understood: {unread.join("; ")}</Text>}
      {exercises.length > 0 && (
        <Card title="Preview">
          {exercises.map((e, index) => (
            <Text key={index}>{`${e.name}: ${e.sets} sets of ${formatLoad(e.reps, e.weight)}`}</Text>
          ))}
        </Card>
      )}
    </Screen>
  );
}
