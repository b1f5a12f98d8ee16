import { useState, back, Screen, Text, TextField, Button, List, ListItem } from "graft";
import { players, seeded } from "../data";
import { parsePlayers } from "../parse";

export default function Paste({ id }: { id: string }) {
  const [text, setText] = useState("");
  const rows = parsePlayers(
    text,
    seeded(id).map((player) => player.name),
  );

  function save() {
    for (const row of rows) players.add({ ...row, tournamentId: id });
    back();
  }

  return (
    <Screen
      title="Paste a list"
      action={
        <Button disabled={rows.length === 0} onPress={save}>
          Enter them
        </Button>
      }
    >
      <Text color="muted">
        One player a line, with club and rating if you know them. Repeated names are skipped.
      </Text>
      <TextField
        multiline
        label="Players"
        placeholder={"Nadia, Riverside, 1450\nTomas, Hilltop, 1320"}
        value={text}
        onChange={setText}
      />
      <List
        items={rows}
        render={(row) => (
          <ListItem title={row.name} subtitle={row.club} trailing={String(row.rating ?? "Unrated")} />
        )}
      />
    </Screen>
  );
}
