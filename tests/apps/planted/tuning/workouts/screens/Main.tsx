import {
  useState,
  useStored,
  useToday,
  navigate,
  confirm,
  Screen,
  Tabs,
  Button,
  List,
  ListItem,
  Empty,
} from "graft";
import {
  formatDay,
  formatLoad,
  newWorkout,
  personalRecords,
  volume,
  type Routine,
  type Workout,
} from "../data";

export default function Main() {
  const today = useToday();
  const [routines, setRoutines] = useStored<Routine[]>("routines", []);
  const [workouts, setWorkouts] = useStored<Workout[]>("workouts", []);
  const [tab, setTab] = useState("Routines");
  const records = personalRecords(workouts);

  function start(routine: Routine) {
    const workout = newWorkout(routine, today);
    setWorkouts((all) => [...all, workout]);
    navigate("Session", { id: workout.id });
  }

  async function removeWorkout(workout: Workout) {
    const sure = await confirm(`Delete ${workout.name} of ${formatDay(workout.day)}?`);
    if (sure) setWorkouts((all) => all.filter((w) => w.id !== workout.id));
  }

  return (
    <Screen
      title="Workouts"
      action={
        <Button icon="plus" onPress={() => navigate("RoutineEditor")}>
          New routine
        </Button>
      }
    >
      <Tabs tabs={["Routines", "History", "Records"]} value={tab} onChange={setTab} />
      {tab === "Routines" &&
        (routines.length === 0 ? (
          <Empty icon="clipboard-list" title="No routines yet" message="Paste one from your notes." />
        ) : (
          <List>
            {routines.map((routine) => (
              <ListItem
                key={routine.id}
                title={routine.name}
                subtitle={routine.exercises.map((e) => e.name).join(", ")}
                trailing={
                  <Button variant="secondary" onPress={() => start(routine)}>
                    Start
                  </Button>
                }
                onPress={() => navigate("RoutineEditor", { id: routine.id })}
                onDelete={() => setRoutines((all) => all.filter((r) => r.id !== routine.id))}
              />
            ))}
          </List>
        ))}
      {tab === "History" &&
        (workouts.length === 0 ? (
          <Empty icon="calendar" title="No workouts yet" />
        ) : (
          <List>
            {[...workouts].reverse().map((workout) => (
              <ListItem
                key={workout.id}
                title={workout.name}
                subtitle={`${formatDay(workout.day)}, ${workout.sets.filter((s) => s.done).length} of ${workout.sets.length} sets`}
                trailing={`${volume(workout.sets).toLocaleString()} kg`}
                onPress={() => navigate("Session", { id: workout.id })}
                onDelete={() => removeWorkout(workout)}
              />
            ))}
          </List>
        ))}
      {tab === "Records" &&
        (records.length === 0 ? (
          <Empty icon="trophy" title="No records yet" message="Tick off a set to get your first." />
        ) : (
          <List>
            {records.map((record) => (
              <ListItem
                key={record.exercise}
                icon="trophy"
                title={record.exercise}
                subtitle={formatDay(record.day)}
                trailing={formatLoad(record.reps, record.weight)}
              />
            ))}
          </List>
        ))}
    </Screen>
  );
}
