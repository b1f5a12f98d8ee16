import { useState, useToday, back, Screen, TextField, NumberField, DatePicker, Button } from "graft";
import { visits } from "../data";

export default function VisitForm({ petId, id }: { petId: string; id?: string }) {
  const today = useToday();
  const visit = id ? visits.get(id) : undefined;
  const [reason, setReason] = useState(visit?.reason ?? "");
  const [day, setDay] = useState(visit?.day ?? today);
  const [cost, setCost] = useState<number | null>(visit?.cost ?? null);
  function save() {
    const fields = { petId, day, reason: reason.trim(), cost };
    if (visit) visits.update(visit.id, fields);
    else visits.add(fields);
    back();
  }
  return (
    <Screen title={visit ? "Edit visit" : "New visit"}>
      <TextField label="Reason" placeholder="Check-up" value={reason} onChange={setReason} />
      <DatePicker label="Day" value={day} onChange={setDay} />
      <NumberField label="Cost" min={0} value={cost} onChange={setCost} />
      <Button variant="primary" disabled={!reason.trim()} onPress={save}>
        Save
      </Button>
    </Screen>
  );
}
