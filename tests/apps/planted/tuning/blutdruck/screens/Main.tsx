import { navigate, useStored, useToday, Screen, Row, Card, Text, Button, List, ListItem, Empty } from "graft";
import { messungen, datum, imZiel, neuesteZuerst, STANDARD_ZIEL } from "../daten";

export default function Main() {
  const heute = useToday();
  const [ziel] = useStored("ziel", STANDARD_ZIEL);
  const alle = [...messungen.query()].sort(neuesteZuerst);
  const letzte = alle[0];
  return (
    <Screen
      title="Blutdruck"
      action={
        <Button icon="plus" onPress={() => navigate("Messung")}>
          Neue Messung
        </Button>
      }
    >
      {letzte && (
        <Card title="Letzte Messung">
          <Text
            variant="display"
            color={imZiel(letzte, ziel) ? "success" : "warning"}
          >{`${letzte.sys}/${letzte.dia} mmHg`}</Text>
          <Text color="muted">{`${imZiel(letzte, ziel) ? "Unter" : "Nicht unter"} deinem Ziel von ${ziel.sys}/${ziel.dia}`}</Text>
          <Text variant="caption">{`Heute gemessen: ${messungen.count({ tag: heute })}-mal`}</Text>
        </Card>
      )}
      <Row wrap>
        <Button variant="secondary" onPress={() => navigate("Auswertung")}>
          Auswertung
        </Button>
        <Button variant="secondary" onPress={() => navigate("Einfuegen")}>
          Liste einfügen
        </Button>
        <Button variant="secondary" onPress={() => navigate("Einstellungen")}>
          Einstellungen
        </Button>
      </Row>
      {alle.length === 0 && <Empty icon="heart-pulse" title="Noch keine Messungen" />}
      <List
        items={alle}
        render={(m) => (
          <ListItem
            title={`${m.sys}/${m.dia}`}
            subtitle={[`${datum(m.tag)}, ${m.zeit}`, m.notiz].filter(Boolean).join(" – ")}
            trailing={m.puls === null ? "" : `Puls ${m.puls}`}
            icon={imZiel(m, ziel) ? "check" : "arrow-up"}
            onPress={() => navigate("Messung", { id: m.id })}
            onDelete={() => messungen.remove(m.id)}
          />
        )}
      />
    </Screen>
  );
}
