import { useStored, share, Screen, Card, Text, Stepper, Button, List, ListItem, Empty } from "graft";
import { abende, datum, spieleVon, stand } from "../daten";
import { beschreibung, punkte } from "../regeln";

const euro = (cent: number) => (cent / 100).toLocaleString(undefined, { style: "currency", currency: "EUR" });

export default function Abrechnung({ id }: { id: string }) {
  const abend = abende.get(id);
  const [einsatz, setEinsatz] = useStored("einsatz", 1);
  if (!abend)
    return (
      <Screen title="Abrechnung">
        <Empty title="Dieser Abend wurde gelöscht" />
      </Screen>
    );
  const zeilen = stand(abend);
  const summe = zeilen.reduce((s, z) => s + z.punkte, 0);
  // Jeder rechnet mit jedem den Unterschied der Punkte ab.
  const betrag = (eigene: number) => euro((eigene * zeilen.length - summe) * einsatz);
  const sieger = zeilen.filter((z) => z.punkte === zeilen[0].punkte).map((z) => z.name);
  const bestes = spieleVon(id)
    .filter((s) => s.gewonnen)
    .sort((a, b) => punkte(b) - punkte(a))
    .at(0);
  const text = [
    `${abend.titel}, ${datum(abend.tag)}`,
    ...zeilen.map((z) => `${z.name}: ${z.punkte} (${betrag(z.punkte)})`),
  ].join("\n");
  return (
    <Screen
      title="Abrechnung"
      action={
        <Button icon="share" onPress={() => share({ text })}>
          Teilen
        </Button>
      }
    >
      <Card>
        <Text variant="title">
          {sieger.length === 1 ? `${sieger[0]} gewinnt` : `Gleichstand: ${sieger.join(", ")}`}
        </Text>
        {bestes && <Text>{`Höchstes Spiel: ${abend.namen[bestes.platz]}, ${beschreibung(bestes)}`}</Text>}
      </Card>
      <Stepper label="Cent pro Punkt" value={einsatz} min={0} max={50} onChange={setEinsatz} />
      <List>
        {zeilen.map((z) => (
          <ListItem key={z.name} title={z.name} subtitle={`${z.punkte} Punkte`} trailing={betrag(z.punkte)} />
        ))}
      </List>
    </Screen>
  );
}
