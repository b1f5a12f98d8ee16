import { useState, useToday, back, toast, Screen, Text, TextField, Button, List, ListItem } from "graft";
import { subscriptions, CYCLES, isCycle, money, type Subscription } from "../data";
import { isDay } from "../dates";

function parseLine(line: string, today: string): Subscription | null {
  const [name, priceText, cycleText, dayText] = line.split(";").map((part) => part.trim());
  if (!name || !priceText) return null;
  const price = Number(priceText.replace(/[€$£]/g, "").replace(",", "."));
  if (!/\d/.test(priceText) || !Number.isFinite(price) || price < 0) return null;
  const cycle = (cycleText || "monthly").toLowerCase();
  if (!isCycle(cycle)) return null;
  const start = dayText || today;
  if (!isDay(start)) return null;
  return { name, price, cycle, start, category: "Other", paused: false };
}

export default function Paste() {
  const today = useToday();
  const [text, setText] = useState("");
  const lines = text
    .split("\n")
    .map((line) => line.trim())
    .filter(Boolean);
  const parsed = lines.map((line) => ({ line, sub: parseLine(line, today) }));
  const good = parsed.flatMap(({ sub }) => (sub ? [sub] : []));

  function addAll() {
    for (const sub of good) subscriptions.add(sub);
    toast(`Added ${good.length}`);
    back();
  }

  return (
    <Screen
      title="Paste a list"
      action={
        <Button disabled={good.length === 0} onPress={addAll}>
          Add all
        </Button>
      }
    >
      <Text color="muted">
        One a line: name; price; weekly, monthly, quarterly or yearly; payment day. The last two are optional.
      </Text>
      <TextField
        multiline
        label="List"
        placeholder={"Spotify; 10.99\nInsurance; 84; yearly; 2026-01-15"}
        value={text}
        onChange={setText}
      />
      <List
        items={parsed}
        render={({ line, sub }) =>
          sub ? (
            <ListItem
              icon="check"
              title={sub.name}
              subtitle={CYCLES[sub.cycle].label}
              trailing={money(sub.price)}
            />
          ) : (
            <ListItem icon="x" color="danger" title={line} subtitle="Not understood, will be skipped" />
          )
        }
      />
    </Screen>
  );
}
