import {
  useState,
  useToday,
  back,
  toast,
  Screen,
  Text,
  TextField,
  DatePicker,
  Button,
  List,
  ListItem,
} from "graft";
import { beds, sowings } from "../data";
import { parsePlan } from "../parse";

function bedNamed(name: string) {
  const found = [...beds.query()].find((bed) => bed.name.toLowerCase() === name.toLowerCase());
  return found?.id ?? beds.add({ name, area: null, notes: "" });
}

export default function Paste() {
  const today = useToday();
  const [text, setText] = useState("");
  const [sown, setSown] = useState(today);
  const { lines, skipped } = parsePlan(text);
  function add() {
    for (const { bed, crop, days } of lines)
      sowings.add({ bedId: bedNamed(bed), crop, days, sown, cleared: false });
    toast(`Sowings added: ${lines.length}`);
    back();
  }
  return (
    <Screen
      title="Paste a plan"
      action={
        <Button disabled={lines.length === 0} onPress={add}>
          Add sowings
        </Button>
      }
    >
      <Text color="muted">
        One sowing a line: the bed, a colon, the crop, and the days to harvest if you know them.
      </Text>
      <TextField
        label="Plan"
        multiline
        value={text}
        onChange={setText}
        placeholder={"North bed: Carrots, 70\nGreenhouse: Tomatoes, 90"}
      />
      <DatePicker label="Sown on" value={sown} onChange={setSown} />
      {skipped.length > 0 && <Text color="warning">{`Not understood: ${skipped.join("; ")}`}</Text>}
      <List
        items={lines}
        render={(line) => <ListItem title={line.crop} subtitle={line.bed} trailing={`${line.days} days`} />}
      />
    </Screen>
  );
}
