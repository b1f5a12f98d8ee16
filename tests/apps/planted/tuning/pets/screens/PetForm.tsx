import { useState, useToday, back, Screen, TextField, Select, DatePicker, Button } from "graft";
import { pets, SPECIES } from "../data";

export default function PetForm({ id }: { id?: string }) {
  const today = useToday();
  const pet = id ? pets.get(id) : undefined;
  const [name, setName] = useState(pet?.name ?? "");
  const [species, setSpecies] = useState(pet?.species ?? "Dog");
  const [born, setBorn] = useState(pet?.born ?? today);
  function save() {
    const fields = { name: name.trim(), species, born };
    if (pet) pets.update(pet.id, fields);
    else pets.add(fields);
    back();
  }
  return (
    <Screen title={pet ? "Edit pet" : "New pet"}>
      <TextField label="Name" value={name} onChange={setName} />
      <Select
        label="Species"
        options={SPECIES}
        value={species}
        onChange={(value) => setSpecies(String(value))}
      />
      <DatePicker label="Born" value={born} max={today} onChange={setBorn} />
      <Button variant="primary" disabled={!name.trim()} onPress={save}>
        Save
      </Button>
    </Screen>
  );
}
