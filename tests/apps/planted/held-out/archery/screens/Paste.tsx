import { useState, back, Screen, Text, TextField, Button, Empty } from "graft";
import { rounds, formatOf, endTotal } from "../data";
import { parseEnds } from "../parse";

export default function Paste({ id }: { id: string }) {
  const round = rounds.get(id);
  const [text, setText] = useState("");
  if (!round)
    return (
      <Screen title="Paste ends">
        <Empty title="This round was deleted" />
      </Screen>
    );
  const format = formatOf(round.format);
  const room = format.ends - round.ends.length;
  const { ends, problems } = parseEnds(text, format.arrows);
  if (ends.length > room) problems.push(`That is ${ends.length} ends, and the card has room for ${room}`);
  const add = () => {
    rounds.update(id, { ends: [...round.ends, ...ends] });
    back();
  };
  return (
    <Screen title="Paste ends">
      <Text color="muted">
        One end a line, with {format.arrows} arrows each. X is an inner ten, and M a miss.
      </Text>
      <TextField
        multiline
        label="Scores"
        placeholder={format.arrows === 3 ? "X 9 7\n10 8 M" : "X 9 9 8 7 7\n10 8 8 6 5 M"}
        value={text}
        onChange={setText}
      />
      {problems.map((problem) => (
        <Text key={problem} color="danger">
          {problem}
        </Text>
      ))}
      {ends.length > 0 && (
        <Text>
          Ends: {ends.length}, points: {endTotal(ends.flat())}
        </Text>
      )}
      <Button disabled={ends.length === 0 || problems.length > 0} onPress={add}>
        Add ends
      </Button>
    </Screen>
  );
}
