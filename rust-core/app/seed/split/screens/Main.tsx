import {
  Button,
  Card,
  Divider,
  Empty,
  NumberField,
  Row,
  Screen,
  Slider,
  Stepper,
  Switch,
  Text,
  share,
  useState,
  useStored,
} from "graft";
import { type Split, formatCents, splitBill } from "../bill";

export default function Main() {
  // The bill is new each time. The rest is remembered.
  const [bill, setBill] = useState<number | null>(null);
  const [people, setPeople] = useStored("people", 2);
  const [tipPercent, setTipPercent] = useStored("tipPercent", 10);
  const [roundsUp, setRoundsUp] = useStored("roundsUp", false);
  return (
    <Screen title="Split the bill">
      <NumberField label="Bill" min={0} value={bill} onChange={setBill} />
      <Stepper label="People" min={1} max={50} value={people} onChange={setPeople} />
      <Slider label="Tip in percent" min={0} max={30} value={tipPercent} onChange={setTipPercent} />
      <Switch label="Round each share up" value={roundsUp} onChange={setRoundsUp} />
      {bill ? (
        <Result {...splitBill(Math.round(bill * 100), tipPercent, people, roundsUp)} />
      ) : (
        <Empty icon="receipt" title="What does it come to?" message="Enter the bill to see each share." />
      )}
    </Screen>
  );
}

function Result({ tip, total, each }: Split) {
  const text = `It comes to ${formatCents(each)} each, ${formatCents(total)} in all.`;
  return (
    <Card title="Each person pays">
      <Text variant="display" color="accent">
        {formatCents(each)}
      </Text>
      <Divider />
      <Line label="Tip" cents={tip} />
      <Line label="Total" cents={total} />
      <Button variant="secondary" icon="share-2" onPress={() => share({ text })}>
        Share
      </Button>
    </Card>
  );
}

function Line({ label, cents }: { label: string; cents: number }) {
  return (
    <Row justify="space-between">
      <Text color="muted">{label}</Text>
      <Text>{formatCents(cents)}</Text>
    </Row>
  );
}
