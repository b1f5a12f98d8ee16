import { useState, back, Screen, Button, Text, Stepper, Empty } from "graft";
import { matches, nameOf } from "../data";

export default function Match({ id }: { id: string }) {
  const match = matches.get(id);
  const [home, setHome] = useState(match?.score?.[0] ?? 0);
  const [away, setAway] = useState(match?.score?.[1] ?? 0);
  if (!match)
    return (
      <Screen title="Match">
        <Empty icon="trophy" title="This match is gone" />
      </Screen>
    );
  function save() {
    matches.update(id, { score: [home, away] });
    back();
  }
  function clear() {
    matches.update(id, { score: null });
    back();
  }
  return (
    <Screen
      title={`Round ${match.round}`}
      action={
        <Button disabled={home === away} onPress={save}>
          Save result
        </Button>
      }
    >
      <Text variant="heading">Games won</Text>
      <Stepper label={nameOf(match.home)} min={0} max={9} value={home} onChange={setHome} />
      <Stepper label={nameOf(match.away)} min={0} max={9} value={away} onChange={setAway} />
      {home === away && <Text color="muted">A match needs a winner.</Text>}
      {match.score && (
        <Button variant="danger" onPress={clear}>
          Clear result
        </Button>
      )}
    </Screen>
  );
}
