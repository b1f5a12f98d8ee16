import { useState, useStored, back, toast, Screen, TextField, Button, List, ListItem } from "graft";
import { parseMeals } from "../diary";
import type { Meal } from "../diary";

export default function Paste({ day }: { day: string }) {
  const [, setMeals] = useStored<Meal[]>("meals", []);
  const [text, setText] = useState("");
  const drafts = parseMeals(text);

  function add() {
    const added: Meal[] = drafts.map((draft) => ({ ...draft, id: crypto.randomUUID(), day }));
    setMeals((all) => [...all, ...added]);
    toast(`Added ${added.length} to the diary`);
    back();
  }

  return (
    <Screen title="Paste meals">
      <TextField
        label="Meals"
        multiline
        placeholder={"Breakfast: porridge 300 kcal\nLunch: lentil soup"}
        value={text}
        onChange={setText}
      />
      <List>
        {drafts.map((draft, index) => (
          <ListItem
            key={index}
            title={draft.name}
            subtitle={draft.slot}
            trailing={draft.kcal === null ? "No estimate" : `${draft.kcal} kcal`}
          />
        ))}
      </List>
      <Button disabled={drafts.length === 0} onPress={add}>
        Add all
      </Button>
    </Screen>
  );
}
