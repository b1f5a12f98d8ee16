import {
  useState,
  back,
  confirm,
  navigate,
  Screen,
  Card,
  Row,
  Text,
  Button,
  Tabs,
  List,
  ListItem,
  Empty,
} from "graft";
import {
  formatDay,
  formatKg,
  harvests,
  hives,
  inspections,
  queenColor,
  removeHive,
  type Inspection,
} from "../data";

function summary(row: Inspection) {
  const parts = [`Brutwaben: ${row.broodFrames}`, row.temper];
  if (row.queenSeen) parts.push("Königin gesehen");
  if (row.mites !== null) parts.push(`Milben: ${row.mites.toLocaleString("de-DE")}`);
  if (row.note) parts.push(row.note);
  return parts.join(" · ");
}

export default function Hive({ id }: { id: string }) {
  const [tab, setTab] = useState("Durchsichten");
  const hive = hives.get(id);
  if (!hive)
    return (
      <Screen title="Volk">
        <Text>Dieses Volk wurde gelöscht.</Text>
      </Screen>
    );
  const checks = inspections.query({ where: { hiveId: id }, orderBy: "day", desc: true });
  const yields = harvests.query({ where: { hiveId: id }, orderBy: "day", desc: true });

  async function remove() {
    if (!(await confirm("Das Volk mit allen Durchsichten und Ernten löschen?"))) return;
    removeHive(id);
    back();
  }

  const action =
    tab === "Durchsichten" ? (
      <Button icon="plus" onPress={() => navigate("EditInspection", { hiveId: id })}>
        Neue Durchsicht
      </Button>
    ) : (
      <Button icon="plus" onPress={() => navigate("EditHarvest", { hiveId: id })}>
        Neue Ernte
      </Button>
    );
  return (
    <Screen title={hive.name} action={action}>
      <Card>
        <Text>Standort: {hive.site || "nicht angegeben"}</Text>
        <Text>
          Königin: {hive.queenYear ? `${hive.queenYear} (${queenColor(hive.queenYear)})` : "Jahr unbekannt"}
        </Text>
        <Row>
          <Button variant="secondary" onPress={() => navigate("EditHive", { id })}>
            Bearbeiten
          </Button>
          <Button variant="danger" onPress={remove}>
            Volk löschen
          </Button>
        </Row>
      </Card>
      <Tabs tabs={["Durchsichten", "Ernten"]} value={tab} onChange={(value) => setTab(String(value))} />
      {tab === "Durchsichten" && checks.length === 0 && <Empty icon="search" title="Noch keine Durchsicht" />}
      {tab === "Durchsichten" && (
        <List
          items={checks}
          render={(row) => (
            <ListItem
              title={formatDay(row.day)}
              subtitle={summary(row)}
              onPress={() => navigate("EditInspection", { hiveId: id, id: row.id })}
              onDelete={() => inspections.remove(row.id)}
            />
          )}
        />
      )}
      {tab === "Ernten" && yields.length === 0 && <Empty icon="droplet" title="Noch keine Ernte" />}
      {tab === "Ernten" && (
        <List
          items={yields}
          render={(row) => (
            <ListItem
              title={row.variety}
              subtitle={formatDay(row.day)}
              trailing={formatKg(row.kg)}
              onPress={() => navigate("EditHarvest", { hiveId: id, id: row.id })}
              onDelete={() => harvests.remove(row.id)}
            />
          )}
        />
      )}
    </Screen>
  );
}
