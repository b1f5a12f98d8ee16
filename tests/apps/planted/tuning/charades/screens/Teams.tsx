import { useState, toast, Screen, Button, Dialog, TextField, List, ListItem, Empty } from "graft";
import { teams } from "../data";
import { parsePlayers } from "../parse";

export default function Teams() {
  const [editing, setEditing] = useState<string | null>(null);
  const [name, setName] = useState("");
  const [players, setPlayers] = useState("");
  const rows = teams.query({ orderBy: "name" });
  function open(id: string) {
    const team = teams.get(id);
    setName(team?.name ?? "");
    setPlayers(team?.players.join("\n") ?? "");
    setEditing(id);
  }
  function save() {
    const fields = { name: name.trim(), players: parsePlayers(players) };
    if (!fields.name) return toast("Give the team a name.");
    if ([...rows].some((team) => team.id !== editing && team.name === fields.name))
      return toast("That name is taken.");
    if (editing && editing !== "new") teams.update(editing, fields);
    else teams.add(fields);
    setEditing(null);
  }
  return (
    <Screen
      title="Teams"
      action={
        <Button icon="plus" onPress={() => open("new")}>
          Add team
        </Button>
      }
    >
      {rows.length === 0 && <Empty icon="users" title="No teams yet" />}
      <List
        items={rows}
        render={(team) => (
          <ListItem
            title={team.name}
            subtitle={team.players.join(", ") || "No players listed"}
            onPress={() => open(team.id)}
            onDelete={() => teams.remove(team.id)}
          />
        )}
      />
      <Dialog
        open={editing !== null}
        title={editing === "new" ? "New team" : "Edit team"}
        onClose={() => setEditing(null)}
      >
        <TextField label="Team name" value={name} onChange={setName} placeholder="Otters" />
        <TextField
          label="Players"
          multiline
          value={players}
          onChange={setPlayers}
          placeholder="One name a line"
        />
        <Button onPress={save}>Save</Button>
      </Dialog>
    </Screen>
  );
}
