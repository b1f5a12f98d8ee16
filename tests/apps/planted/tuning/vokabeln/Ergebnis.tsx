import { back, Screen, Text, Card, Button, Empty } from "graft";
import type { Wort } from "./woerter";

const LOB = ["Das wird schon!", "Dranbleiben!", "Gut gemacht!", "Sehr stark!"];

type Props = { gesamt: number; fehler: Wort[]; onUeben: () => void };

export function Ergebnis({ gesamt, fehler, onUeben }: Props) {
  if (gesamt === 0)
    return (
      <Screen title="Quiz">
        <Empty icon="languages" title="Hier gibt es nichts zu üben" />
      </Screen>
    );
  const richtig = gesamt - fehler.length;
  const lob = LOB[Math.min(Math.floor((richtig / gesamt) * LOB.length), LOB.length - 1)];

  return (
    <Screen title="Ergebnis">
      <Text variant="display" align="center">
        {richtig} von {gesamt} richtig
      </Text>
      <Text align="center">{lob}</Text>
      {fehler.length > 0 && (
        <Card title="Noch unsicher">
          {fehler.map((wort) => (
            <Text key={wort.id}>
              {wort.fremd} → {wort.deutsch}
            </Text>
          ))}
          <Button variant="secondary" onPress={onUeben}>
            Fehler üben
          </Button>
        </Card>
      )}
      <Button onPress={() => back()}>Fertig</Button>
    </Screen>
  );
}
