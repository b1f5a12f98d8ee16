import { useState, back, Screen, Text, TextField, Button } from "graft";
import { courses, parseHoles, holesText, parOf } from "../data";

export default function Course({ id }: { id?: string }) {
  const old = id ? courses.get(id) : undefined;
  const [name, setName] = useState(old?.name ?? "");
  const [text, setText] = useState(old ? holesText(old.holes) : "");
  const holes = parseHoles(text);
  function save() {
    if (old) courses.update(old.id, { name: name.trim(), holes });
    else courses.add({ name: name.trim(), holes });
    back();
  }
  return (
    <Screen
      title={old ? "Edit course" : "New course"}
      action={
        <Button disabled={!name.trim() || holes.length === 0} onPress={save}>
          Save
        </Button>
      }
    >
      <TextField label="Name" placeholder="Seaside" value={name} onChange={setName} />
      <TextField
        multiline
        label="Holes"
        placeholder={"Windmill, 3\nLoop, 2\nCastle, 4"}
        value={text}
        onChange={setText}
      />
      <Text color="muted">Type or paste one hole a line, with its par after a comma.</Text>
      <Text>{`${holes.length} ${holes.length === 1 ? "hole" : "holes"} · par ${parOf(holes)}`}</Text>
    </Screen>
  );
}
