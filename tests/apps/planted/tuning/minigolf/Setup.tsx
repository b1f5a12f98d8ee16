import { useState, store, navigate, Screen, Text, TextField, Button, Empty } from "graft";
import { courses, rounds, parsePlayers } from "./data";

export function Setup({ courseId, onStart }: { courseId?: string; onStart: (id: string) => void }) {
  const [text, setText] = useState(() => store.get<string[]>("lastPlayers", []).join("\n"));
  const course = courseId ? courses.get(courseId) : undefined;
  if (!course)
    return (
      <Screen title="New round">
        <Empty icon="flag-off" title="This course was deleted" />
      </Screen>
    );
  const names = parsePlayers(text);
  const start = () => {
    const players = names.map((name) => ({ name, strokes: course.holes.map((hole) => hole.par) }));
    store.set("lastPlayers", names);
    onStart(
      rounds.add({
        course: course.name,
        holes: course.holes,
        players,
        hole: 0,
        started: Date.now(),
        done: false,
      }),
    );
  };
  return (
    <Screen
      title={course.name}
      action={
        <Button disabled={names.length === 0} onPress={start}>
          Start round
        </Button>
      }
    >
      <Text>{course.holes.map((hole) => hole.name).join(" · ")}</Text>
      <Button variant="text" icon="pencil" onPress={() => navigate("Course", { id: course.id })}>
        Edit course
      </Button>
      <TextField multiline label="Players" placeholder={"Ann\nBen"} value={text} onChange={setText} />
      <Text color="muted">One name a line.</Text>
    </Screen>
  );
}
