import {
  useState,
  useToday,
  toast,
  Screen,
  Row,
  Text,
  TextField,
  NumberField,
  Button,
  Chart,
  Dialog,
  List,
  ListItem,
  Empty,
} from "graft";
import { weights, weightsOf, saveWeight } from "../data";
import { parseWeights, showDay, showKg } from "../format";

export default function Weights({ petId }: { petId: string }) {
  const today = useToday();
  const [kg, setKg] = useState<number | null>(null);
  const [pasting, setPasting] = useState(false);
  const [text, setText] = useState("");
  const [problem, setProblem] = useState("");
  const rows = weightsOf(petId);
  function add() {
    if (!kg) return;
    saveWeight(petId, today, kg);
    setKg(null);
  }
  function importLines() {
    const { good, bad } = parseWeights(text);
    for (const entry of good) saveWeight(petId, entry.day, entry.kg);
    toast(`Weights imported: ${good.length}`);
    setText(bad.join("\n"));
    setProblem(bad.length > 0 ? "These lines need a date and a weight." : "");
    setPasting(bad.length > 0);
  }
  return (
    <Screen title="Weights">
      <Row>
        <NumberField grow label="Weight today (kg)" min={0} value={kg} onChange={setKg} />
        <Button disabled={!kg} onPress={add}>
          Record
        </Button>
      </Row>
      <Button variant="text" onPress={() => setPasting(true)}>
        Paste weights
      </Button>
      {rows.length === 0 && <Empty icon="scale" title="No weights yet" />}
      {rows.length > 1 && (
        <Chart
          kind="line"
          data={[...rows].reverse().map((row) => ({ label: showDay(row.day), value: row.kg }))}
        />
      )}
      <List
        items={rows}
        render={(row) => (
          <ListItem
            title={showKg(row.kg)}
            subtitle={showDay(row.day)}
            onDelete={() => weights.remove(row.id)}
          />
        )}
      />
      <Dialog open={pasting} title="Earlier weights" onClose={() => setPasting(false)}>
        <TextField
          multiline
          label="One a line"
          placeholder={"2025-03-01 12.4\n2025-04-01 12.9"}
          value={text}
          onChange={setText}
        />
        {problem !== "" && <Text color="danger">{problem}</Text>}
        <Button variant="primary" disabled={!text.trim()} onPress={importLines}>
          Import
        </Button>
      </Dialog>
    </Screen>
  );
}
