import { useState, useToday, back, Screen, TextField, DatePicker, Select, Button } from "graft";
import { toItems, useTemplates, useTrips } from "../model";

export default function TripForm({ id }: { id?: string }) {
  const today = useToday();
  const [trips, setTrips] = useTrips();
  const [templates] = useTemplates();
  const existing = trips.find((trip) => trip.id === id);
  const [name, setName] = useState(existing?.name ?? "");
  const [start, setStart] = useState(existing?.start ?? today);
  const [templateId, setTemplateId] = useState("none");
  const options = [
    { label: "Empty list", value: "none" },
    ...templates.map((template) => ({ label: template.name, value: template.id })),
  ];

  function save() {
    const fields = { name: name.trim(), start };
    if (existing) {
      setTrips((all) => all.map((trip) => (trip.id === id ? { ...trip, ...fields } : trip)));
    } else {
      const lines = templates.find((template) => template.id === templateId)?.lines ?? [];
      setTrips((all) => [...all, { id: crypto.randomUUID(), ...fields, items: toItems(lines) }]);
    }
    back();
  }

  return (
    <Screen title={existing ? "Edit trip" : "New trip"}>
      <TextField label="Destination" value={name} onChange={setName} />
      <DatePicker label="Leaving" value={start} onChange={setStart} />
      {!existing && templates.length > 0 && (
        <Select label="Start from" options={options} value={templateId} onChange={setTemplateId} />
      )}
      <Button disabled={!name.trim()} onPress={save}>
        Save
      </Button>
    </Screen>
  );
}
