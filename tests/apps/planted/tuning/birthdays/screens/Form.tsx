import { useState, useToday, back, Screen, Row, Button, Text, TextField, NumberField, Select } from "graft";
import { MONTHS, isValid, type Birthday } from "../dates";
import { getPerson, newPerson, savePerson, syncReminder } from "../people";

export default function Form({ id }: { id?: string }) {
  const today = useToday();
  const existing = id ? getPerson(id) : null;
  const [name, setName] = useState(existing?.name ?? "");
  const [day, setDay] = useState<number | null>(existing?.birthday.day ?? 1);
  const [month, setMonth] = useState(existing?.birthday.month ?? 1);
  const [year, setYear] = useState<number | null>(existing?.birthday.year ?? null);
  const birthday: Birthday = { day: day ?? 0, month, year };

  function save() {
    const person = existing ? { ...existing, name: name.trim(), birthday } : newPerson(name.trim(), birthday);
    savePerson(person);
    syncReminder(person, today);
    back();
  }

  return (
    <Screen
      title={existing ? "Edit person" : "New person"}
      action={
        <Button disabled={!name.trim() || !isValid(birthday)} onPress={save}>
          Save
        </Button>
      }
    >
      <TextField label="Name" value={name} onChange={setName} />
      <Row>
        <NumberField grow label="Day" min={1} max={31} value={day} onChange={setDay} />
        <Select
          grow
          label="Month"
          options={MONTHS.map((label, index) => ({ label, value: index + 1 }))}
          value={month}
          onChange={setMonth}
        />
      </Row>
      <NumberField label="Year of birth" placeholder="Optional" value={year} onChange={setYear} />
      {!isValid(birthday) && <Text color="danger">That is not a possible birthday.</Text>}
    </Screen>
  );
}
