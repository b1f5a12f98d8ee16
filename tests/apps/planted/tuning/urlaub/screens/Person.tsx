import {
  navigate,
  back,
  confirm,
  Screen,
  Row,
  Text,
  Card,
  Progress,
  Button,
  List,
  ListItem,
  Empty,
} from "graft";
import { people, leaves, leavesIn, daysIn, taken, removePerson } from "../data";
import { showDays, showSpan } from "../dates";

export default function Person({ id, year }: { id: string; year: number }) {
  const person = people.get(id);
  if (!person)
    return (
      <Screen title="Person">
        <Empty title="Diese Person wurde entfernt" />
      </Screen>
    );
  const rows = leavesIn(id, year);
  const used = taken(id, year);
  const rest = person.allowance - used;
  async function remove() {
    if (!(await confirm("Person mit allen Einträgen entfernen?"))) return;
    removePerson(id);
    back();
  }
  return (
    <Screen
      title={person.name}
      action={
        <Button icon="plus" onPress={() => navigate("LeaveForm", { personId: id })}>
          Eintragen
        </Button>
      }
    >
      <Card title={`Urlaubskonto ${year}`}>
        <Progress label="Verplant" value={person.allowance > 0 ? Math.min(1, used / person.allowance) : 0} />
        <Text color={rest < 0 ? "danger" : "muted"}>
          {rest < 0 ? `${showDays(-rest)} zu viel` : `${showDays(rest)} übrig`}
        </Text>
      </Card>
      {rows.length === 0 && <Empty icon="calendar" title="Keine Einträge in diesem Jahr" />}
      <List
        items={rows}
        render={(leave) => (
          <ListItem
            title={leave.note || leave.kind}
            subtitle={`${leave.kind}, ${showSpan(leave.from, leave.to)}`}
            trailing={showDays(daysIn(leave, year))}
            onPress={() => navigate("LeaveForm", { personId: id, id: leave.id })}
            onDelete={() => leaves.remove(leave.id)}
          />
        )}
      />
      <Row>
        <Button onPress={() => navigate("PersonForm", { id })}>Bearbeiten</Button>
        <Button variant="danger" onPress={remove}>
          Entfernen
        </Button>
      </Row>
    </Screen>
  );
}
