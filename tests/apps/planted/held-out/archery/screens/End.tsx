import { useState, back, haptic, Screen, Grid, Row, Text, Button, Empty } from "graft";
import { rounds, formatOf, endTotal, sortEnd, VALUES } from "../data";

export default function End({ id, index }: { id: string; index: number }) {
  const round = rounds.get(id);
  const [arrows, setArrows] = useState<string[]>(round?.ends[index] ?? []);
  if (!round)
    return (
      <Screen title="End">
        <Empty title="This round was deleted" />
      </Screen>
    );
  const size = formatOf(round.format).arrows;
  const full = arrows.length >= size;
  function shoot(value: string) {
    haptic();
    setArrows([...arrows, value]);
  }
  const save = () => {
    const ends = [...round.ends];
    ends[Math.min(index, ends.length)] = sortEnd(arrows);
    rounds.update(id, { ends });
    back();
  };
  return (
    <Screen title={`End ${index + 1}`} keepAwake>
      <Text variant="display" align="center">
        {Array.from({ length: size }, (_, i) => arrows[i] ?? "·").join("  ")}
      </Text>
      <Text align="center" color="muted">
        {endTotal(arrows)} points
      </Text>
      <Grid columns={4}>
        {VALUES.map((value) => (
          <Button key={value} variant="secondary" disabled={full} onPress={() => shoot(value)}>
            {value}
          </Button>
        ))}
      </Grid>
      <Row>
        <Button variant="text" disabled={arrows.length === 0} onPress={() => setArrows(arrows.slice(0, -1))}>
          Undo arrow
        </Button>
        <Button grow disabled={!full} onPress={save}>
          Save end
        </Button>
      </Row>
    </Screen>
  );
}
