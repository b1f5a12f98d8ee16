import { useState, back, toast, Screen, Button, Text, TextField } from "graft";
import { matches, findPlayer } from "../data";

/** Records a line such as "Ann 3-1 Ben", and says whether it could. */
function record(line: string): boolean {
  const parts = line.match(/^(.+?)\s+(\d)\s*[-–:]\s*(\d)\s+(.+)$/);
  if (!parts) return false;
  const first = findPlayer(parts[1] ?? "");
  const second = findPlayer(parts[4] ?? "");
  const a = Number(parts[2]);
  const b = Number(parts[3]);
  if (!first || !second || a === b) return false;
  const pair = [first.id, second.id];
  const match = [...matches.query()].find((m) => pair.includes(m.home) && pair.includes(m.away));
  if (!match) return false;
  matches.update(match.id, { score: match.home === first.id ? [a, b] : [b, a] });
  return true;
}

export default function Paste() {
  const [text, setText] = useState("");
  const [failed, setFailed] = useState(0);
  function run() {
    const lines = text
      .split("\n")
      .map((line) => line.trim())
      .filter(Boolean);
    const left = lines.filter((line) => !record(line));
    toast(`Recorded ${lines.length - left.length} of ${lines.length}`);
    setText(left.join("\n"));
    setFailed(left.length);
    if (left.length === 0) back();
  }
  return (
    <Screen
      title="Paste results"
      action={
        <Button disabled={!text.trim()} onPress={run}>
          Record
        </Button>
      }
    >
      <Text color="muted">One result a line, straight from the group chat.</Text>
      <TextField
        multiline
        label="Results"
        placeholder={"Ann 3-1 Ben\nCleo 2-3 Ann"}
        value={text}
        onChange={setText}
      />
      {failed > 0 && (
        <Text color="warning">The lines left above fit no fixture. Check the names and scores.</Text>
      )}
    </Screen>
  );
}
