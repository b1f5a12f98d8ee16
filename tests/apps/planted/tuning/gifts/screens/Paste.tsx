import { useState, back, toast, Screen, Text, TextField, Select, Button, List, ListItem } from "graft";
import { people, gifts, OCCASIONS, findPerson, parseGifts, priceText } from "../data";

export default function Paste() {
  const [text, setText] = useState("");
  const [occasion, setOccasion] = useState("Birthday");
  const { found, skipped } = parseGifts(text);

  function addAll() {
    for (const { name, title, price } of found) {
      const personId = findPerson(name)?.id ?? people.add({ name, budget: null, notes: "" });
      gifts.add({ personId, title, occasion, price, status: "idea" });
    }
    toast(`Added ${found.length}`);
    back();
  }

  return (
    <Screen
      title="Paste a list"
      action={
        <Button disabled={found.length === 0} onPress={addAll}>
          Add all
        </Button>
      }
    >
      <Text color="muted">One gift a line: who it is for, the gift, and the price if you know it.</Text>
      <TextField
        label="List"
        multiline
        placeholder={"Mum, Wool scarf, 25\nSam, Board game, 40"}
        value={text}
        onChange={setText}
      />
      <Select
        label="Occasion"
        options={OCCASIONS}
        value={occasion}
        onChange={(value) => setOccasion(String(value))}
      />
      {skipped > 0 && <Text color="warning">Lines without a name and a gift are left out: {skipped}</Text>}
      <List>
        {found.map((entry, index) => (
          <ListItem key={index} title={entry.title} subtitle={entry.name} trailing={priceText(entry.price)} />
        ))}
      </List>
    </Screen>
  );
}
