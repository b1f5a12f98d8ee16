import { useState, useStored, back, Screen, Row, Text, TextField, NumberField, Select, Button } from "graft";
import { SLOTS, estimate } from "../diary";
import type { Meal, Slot } from "../diary";

export default function Edit({ day, id }: { day: string; id?: string }) {
  const [meals, setMeals] = useStored<Meal[]>("meals", []);
  const existing = meals.find((meal) => meal.id === id);
  const [name, setName] = useState(existing?.name ?? "");
  const [slot, setSlot] = useState<Slot>(existing?.slot ?? "Breakfast");
  const [kcal, setKcal] = useState<number | null>(existing?.kcal ?? null);
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState("");

  async function ask() {
    setBusy(true);
    setError("");
    try {
      setKcal(await estimate(name));
    } catch {
      setError("No estimate is available. Type the calories, or try again later.");
    } finally {
      setBusy(false);
    }
  }

  function save() {
    const fields = { name: name.trim(), slot, kcal: kcal === null ? null : Math.round(kcal) };
    if (existing) setMeals((all) => all.map((meal) => (meal.id === id ? { ...meal, ...fields } : meal)));
    else setMeals((all) => [...all, { id: crypto.randomUUID(), day, ...fields }]);
    back();
  }

  return (
    <Screen title={existing ? "Edit meal" : "New meal"}>
      <TextField label="Food" value={name} onChange={setName} />
      <Select label="Meal" options={[...SLOTS]} value={slot} onChange={setSlot} />
      <Row>
        <NumberField grow label="Calories" min={0} value={kcal} onChange={setKcal} />
        <Button variant="secondary" icon="sparkles" disabled={busy || !name.trim()} onPress={ask}>
          {busy ? "Estimating…" : "Estimate"}
        </Button>
      </Row>
      {error !== "" && <Text color="danger">{error}</Text>}
      <Button disabled={busy || !name.trim()} onPress={save}>
        Save
      </Button>
    </Screen>
  );
}
