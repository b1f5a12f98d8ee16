import { useState, useToday, back, Screen, Text, Button, TextField, Select } from "graft";
import { findHive, hives } from "../data";

export default function EditHive({ id }: { id?: string }) {
  const thisYear = Number(useToday().slice(0, 4));
  const hive = id ? hives.get(id) : undefined;
  const [name, setName] = useState(hive?.name ?? "");
  const [site, setSite] = useState(hive?.site ?? "");
  const [year, setYear] = useState(hive?.queenYear ?? 0);
  const years = [...new Set([0, 1, 2, 3, 4].map((age) => thisYear - age).concat(year || []))];
  const twin = findHive(name);
  const taken = twin !== undefined && twin.id !== id;

  function save() {
    const fields = { name: name.trim(), site: site.trim(), queenYear: year || null };
    if (hive) hives.update(hive.id, fields);
    else hives.add(fields);
    back();
  }

  return (
    <Screen
      title={hive ? "Volk bearbeiten" : "Volk anlegen"}
      action={
        <Button disabled={!name.trim() || taken} onPress={save}>
          Speichern
        </Button>
      }
    >
      <TextField label="Name" placeholder="Volk 1" value={name} onChange={setName} />
      {taken && <Text color="danger">Ein Volk mit diesem Namen gibt es schon.</Text>}
      <TextField label="Standort" placeholder="Obstwiese" value={site} onChange={setSite} />
      <Select
        label="Jahr der Königin"
        value={year}
        onChange={(value) => setYear(Number(value))}
        options={[{ label: "unbekannt", value: 0 }, ...years.map((y) => ({ label: String(y), value: y }))]}
      />
    </Screen>
  );
}
