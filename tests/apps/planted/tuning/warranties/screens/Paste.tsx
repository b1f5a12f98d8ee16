import {
  useState,
  useToday,
  back,
  toast,
  Screen,
  Card,
  Text,
  TextField,
  Button,
  List,
  ListItem,
} from "graft";
import { purchases } from "../data";
import { endOf, showDay } from "../dates";
import { parse } from "../parse";

export default function Paste() {
  const today = useToday();
  const [text, setText] = useState("");
  const { found, rejected } = parse(text, today);

  function addAll() {
    for (const purchase of found) purchases.add(purchase);
    toast(`Added ${found.length}`);
    if (rejected.length > 0) setText(rejected.map((r) => r.line).join("\n"));
    else back();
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
      <Text color="muted">
        One purchase a line: name; date; warranty; price; shop. The last three are optional. Rows from a
        spreadsheet work too.
      </Text>
      <TextField
        multiline
        label="Purchases"
        placeholder={"Kettle; 2025-01-14; 2 years; 39.90; Corner Electrics\nDrill; 03.11.2024; 36 months"}
        value={text}
        onChange={setText}
      />
      {rejected.length > 0 && (
        <Card title="Not understood" tint="warning">
          {rejected.map((r, i) => (
            <Text key={i}>{`${r.reason}: ${r.line}`}</Text>
          ))}
        </Card>
      )}
      <List
        items={found}
        render={(p) => <ListItem title={p.name} subtitle={`Until ${showDay(endOf(p))}`} />}
      />
    </Screen>
  );
}
