import { useState, useToday, back, Screen, TextField, DatePicker, Stepper, Button } from "graft";
import { gigs } from "../data";

export default function EditGig({ id }: { id?: string }) {
  const today = useToday();
  const gig = id ? gigs.get(id) : undefined;
  const [venue, setVenue] = useState(gig?.venue ?? "");
  const [day, setDay] = useState(gig?.day ?? today);
  const [slotMinutes, setSlotMinutes] = useState(gig?.slotMinutes ?? 45);

  function save() {
    const fields = { venue: venue.trim(), day, slotMinutes };
    if (gig) gigs.update(gig.id, fields);
    else gigs.add({ ...fields, songIds: [] });
    back();
  }

  return (
    <Screen
      title={gig ? "Edit gig" : "New gig"}
      action={
        <Button disabled={!venue.trim()} onPress={save}>
          Save
        </Button>
      }
    >
      <TextField label="Venue" value={venue} onChange={setVenue} />
      <DatePicker label="Date" value={day} onChange={setDay} />
      <Stepper
        label="Slot in minutes"
        min={5}
        max={240}
        step={5}
        value={slotMinutes}
        onChange={setSlotMinutes}
      />
    </Screen>
  );
}
