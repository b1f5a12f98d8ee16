import { navigate, Screen, Button, List, ListItem, Empty } from "graft";
import { abende, datum, spiele, spieleVon } from "../daten";

export default function Main() {
  const zeilen = abende.query({ orderBy: "tag", desc: true });
  function loeschen(id: string) {
    for (const spiel of spieleVon(id)) spiele.remove(spiel.id);
    abende.remove(id);
  }
  return (
    <Screen
      title="Skatblock"
      action={
        <Button icon="plus" onPress={() => navigate("AbendForm")}>
          Neuer Abend
        </Button>
      }
    >
      {zeilen.length === 0 && <Empty icon="club" title="Noch kein Skatabend" />}
      <List
        items={zeilen}
        render={(abend) => (
          <ListItem
            title={abend.titel}
            subtitle={`${datum(abend.tag)}, ${abend.namen.join(", ")}`}
            trailing={abend.beendet ? "beendet" : `Spiele: ${spiele.count({ abendId: abend.id })}`}
            onPress={() => navigate("Block", { id: abend.id })}
            onDelete={() => loeschen(abend.id)}
          />
        )}
      />
    </Screen>
  );
}
