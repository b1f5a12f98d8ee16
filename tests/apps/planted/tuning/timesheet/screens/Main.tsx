import { navigate, useToday, Screen, Row, Button, Card, Text, List, ListItem, Empty } from "graft";
import { clients, entries, clientName, dayText, hoursText } from "../data";

export default function Main() {
  const today = useToday();
  const rows = entries.query({ orderBy: "day", desc: true });
  const ready = clients.count() > 0;
  return (
    <Screen
      title="Timesheet"
      action={
        <Button icon="plus" disabled={!ready} onPress={() => navigate("Entry")}>
          Log time
        </Button>
      }
    >
      <Card title="Today">
        <Text variant="display">{hoursText(entries.sum("hours", { day: today }))}</Text>
      </Card>
      <Row wrap>
        <Button variant="secondary" onPress={() => navigate("Clients")}>
          Clients
        </Button>
        <Button variant="secondary" onPress={() => navigate("Summary")}>
          Summary
        </Button>
        <Button variant="secondary" disabled={!ready} onPress={() => navigate("Paste")}>
          Paste hours
        </Button>
      </Row>
      {rows.length === 0 && (
        <Empty
          icon="clock"
          title="No hours yet"
          message={ready ? "Log your first hours." : "Add a client first."}
        />
      )}
      <List
        items={rows}
        render={(entry) => (
          <ListItem
            title={entry.note || clientName(entry.clientId)}
            subtitle={`${dayText(entry.day)}, ${clientName(entry.clientId)}${entry.billable ? "" : ", not billable"}`}
            trailing={hoursText(entry.hours)}
            onPress={() => navigate("Entry", { id: entry.id })}
            onDelete={() => entries.remove(entry.id)}
          />
        )}
      />
    </Screen>
  );
}
