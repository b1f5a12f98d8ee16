import { useState, back, Screen, Row, Text, Button, Empty } from "graft";
import { gigs, setOf } from "../data";

export default function Stage({ id }: { id: string }) {
  const [position, setPosition] = useState(0);
  const gig = gigs.get(id);
  const set = gig ? setOf(gig) : [];
  if (position >= set.length) {
    return (
      <Screen title="On stage">
        <Empty icon="party-popper" title="That was the set">
          <Button onPress={() => back()}>Leave the stage</Button>
        </Empty>
      </Screen>
    );
  }
  const song = set[position];
  const next = set[position + 1];
  return (
    <Screen title={`Song ${position + 1} of ${set.length}`} keepAwake>
      <Text variant="display">{song.title}</Text>
      {song.key !== "" && <Text variant="title">{song.key}</Text>}
      {song.notes !== "" && <Text>{song.notes}</Text>}
      <Text color="muted">{next ? `Then: ${next.title}` : "Last song"}</Text>
      <Row>
        <Button grow variant="secondary" disabled={position === 0} onPress={() => setPosition(position - 1)}>
          Previous
        </Button>
        <Button grow onPress={() => setPosition(position + 1)}>
          Next
        </Button>
      </Row>
    </Screen>
  );
}
