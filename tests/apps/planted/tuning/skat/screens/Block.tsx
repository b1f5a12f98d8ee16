import { confirm, navigate, Screen, Row, Text, Table, Button, List, ListItem, Empty } from "graft";
import { abende, spiele, spieleVon, stand } from "../daten";
import { beschreibung, punkte } from "../regeln";

const SPALTEN = [
  { key: "name", title: "Name" },
  { key: "gewonnen", title: "Gew." },
  { key: "verloren", title: "Verl." },
  { key: "punkte", title: "Punkte" },
];

export default function Block({ id }: { id: string }) {
  const abend = abende.get(id);
  if (!abend)
    return (
      <Screen title="Skatblock">
        <Empty title="Dieser Abend wurde gelöscht" />
      </Screen>
    );
  const liste = spieleVon(id);
  const geplant = abend.runden * abend.namen.length;
  const geber = abend.namen[liste.length % abend.namen.length];
  async function beenden() {
    if (!(await confirm("Abend beenden und abrechnen?"))) return;
    abende.update(id, { beendet: true });
    navigate("Abrechnung", { id });
  }
  const aktion = abend.beendet ? (
    <Button onPress={() => navigate("Abrechnung", { id })}>Abrechnung</Button>
  ) : (
    <Button icon="plus" onPress={() => navigate("SpielForm", { abendId: id })}>
      Spiel eintragen
    </Button>
  );
  return (
    <Screen title={abend.titel} keepAwake action={aktion}>
      <Table columns={SPALTEN} rows={stand(abend)} />
      {!abend.beendet && (
        <Text color="muted">
          {liste.length < geplant
            ? `Spiel ${liste.length + 1} von ${geplant}, ${geber} gibt.`
            : "Alle Runden sind gespielt."}
        </Text>
      )}
      <Row wrap>
        <Button variant="secondary" onPress={() => navigate("AbendForm", { id })}>
          Bearbeiten
        </Button>
        {!abend.beendet && (
          <Button variant="secondary" onPress={() => navigate("Einfuegen", { id })}>
            Liste einfügen
          </Button>
        )}
        {!abend.beendet && (
          <Button variant="secondary" onPress={beenden}>
            Abend beenden
          </Button>
        )}
        {abend.beendet && (
          <Button variant="secondary" onPress={() => abende.update(id, { beendet: false })}>
            Weiterspielen
          </Button>
        )}
      </Row>
      {liste.length === 0 && <Empty icon="spade" title="Noch kein Spiel" />}
      <List
        items={liste}
        render={(spiel, i) => (
          <ListItem
            title={`${i + 1}. ${abend.namen[spiel.platz]}`}
            subtitle={beschreibung(spiel)}
            trailing={String(punkte(spiel))}
            onPress={() => navigate("SpielForm", { abendId: id, id: spiel.id })}
            onDelete={() => spiele.remove(spiel.id)}
          />
        )}
      />
    </Screen>
  );
}
