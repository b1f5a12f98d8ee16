import { useState, useToday, back, Screen, Text, TextField, Select, DatePicker, Button } from "graft";
import { people, leaves, freeDays, KINDS } from "../data";
import { length, showDays, workdays } from "../dates";

export default function LeaveForm({ personId, id }: { personId: string; id?: string }) {
  const today = useToday();
  const leave = id ? leaves.get(id) : undefined;
  const [from, setFrom] = useState(leave?.from ?? today);
  const [to, setTo] = useState(leave?.to ?? today);
  const [kind, setKind] = useState(leave?.kind ?? "Urlaub");
  const [note, setNote] = useState(leave?.note ?? "");
  const overlaps = [...leaves.query({ where: { to: { gte: from } } })].filter(
    (other) => other.id !== id && other.from <= to,
  );
  const colleagues = [
    ...new Set(
      overlaps
        .filter((other) => other.personId !== personId)
        .map((other) => people.get(other.personId)?.name ?? "Unbekannt"),
    ),
  ];
  let problem = "";
  if (to < from) problem = "Das Ende liegt vor dem Beginn.";
  else if (length(from, to) > 366) problem = "Ein Eintrag umfasst höchstens ein Jahr.";
  else if (overlaps.some((other) => other.personId === personId))
    problem = "In diesem Zeitraum gibt es schon einen Eintrag.";
  function changeFrom(day: string) {
    setFrom(day);
    if (to < day || length(day, to) > 366) setTo(day);
  }
  function save() {
    const fields = { personId, from, to, kind, note: note.trim() };
    if (leave) leaves.update(leave.id, fields);
    else leaves.add(fields);
    back();
  }
  return (
    <Screen title={leave ? "Eintrag bearbeiten" : "Neuer Eintrag"}>
      <DatePicker label="Von" value={from} onChange={changeFrom} />
      <DatePicker label="Bis" value={to} onChange={setTo} />
      <Select label="Art" options={KINDS} value={kind} onChange={(value) => setKind(String(value))} />
      <TextField label="Notiz" placeholder="Ostsee" value={note} onChange={setNote} />
      {problem ? (
        <Text color="danger">{problem}</Text>
      ) : (
        <Text>{`Arbeitszeit: ${showDays(workdays(from, to, freeDays()).length)}`}</Text>
      )}
      {colleagues.length > 0 && (
        <Text color="warning">{`Gleichzeitig abwesend: ${colleagues.join(", ")}`}</Text>
      )}
      <Button variant="primary" disabled={problem !== ""} onPress={save}>
        Speichern
      </Button>
    </Screen>
  );
}
