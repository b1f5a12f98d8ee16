import { useState, back, toast, Screen, TextField, NumberField, Button } from "graft";
import { players, seeded } from "../data";

export default function Player({ tournamentId, id }: { tournamentId: string; id?: string }) {
  const old = id ? players.get(id) : undefined;
  const [name, setName] = useState(old?.name ?? "");
  const [club, setClub] = useState(old?.club ?? "");
  const [rating, setRating] = useState<number | null>(old?.rating ?? null);

  function save() {
    const fields = { tournamentId, name: name.trim(), club: club.trim(), rating };
    if (!fields.name) return toast("Give the player a name.");
    if (seeded(tournamentId).some((p) => p.id !== id && p.name.toLowerCase() === fields.name.toLowerCase()))
      return toast("That player is already entered.");
    if (id) players.update(id, fields);
    else players.add(fields);
    back();
  }

  return (
    <Screen title={id ? "Edit player" : "New player"} action={<Button onPress={save}>Save</Button>}>
      <TextField label="Name" value={name} onChange={setName} />
      <TextField label="Club" value={club} onChange={setClub} />
      <NumberField label="Rating" min={0} value={rating} onChange={setRating} />
    </Screen>
  );
}
