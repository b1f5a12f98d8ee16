import { useState, useToday, navigate, Screen, Row, Text, Card, Button, List, ListItem, Empty } from "graft";
import { people, leaves, taken } from "../data";
import { showDay, showDays } from "../dates";

export default function Main() {
  const today = useToday();
  const [year, setYear] = useState(Number(today.slice(0, 4)));
  const team = people.query({ orderBy: "name" });
  const away = [...leaves.query({ where: { to: { gte: today } } })].filter((leave) => leave.from <= today);
  return (
    <Screen
      title="Urlaub"
      action={
        <Button icon="plus" onPress={() => navigate("PersonForm")}>
          Neue Person
        </Button>
      }
    >
      <Row justify="space-between">
        <Button icon="chevron-left" a11yLabel="Vorjahr" onPress={() => setYear(year - 1)} />
        <Text variant="title">{String(year)}</Text>
        <Button icon="chevron-right" a11yLabel="Folgejahr" onPress={() => setYear(year + 1)} />
      </Row>
      {away.length > 0 && (
        <Card title="Heute abwesend">
          {away.map((leave) => (
            <Text
              key={leave.id}
            >{`${people.get(leave.personId)?.name ?? "Unbekannt"} bis ${showDay(leave.to)}`}</Text>
          ))}
        </Card>
      )}
      {team.length === 0 && <Empty icon="users" title="Noch niemand im Team" />}
      <List
        items={team}
        render={(person) => {
          const used = taken(person.id, year);
          return (
            <ListItem
              title={person.name}
              subtitle={`${used} von ${person.allowance} verplant`}
              trailing={`Rest: ${showDays(person.allowance - used)}`}
              onPress={() => navigate("Person", { id: person.id, year })}
            />
          );
        }}
      />
      <Button variant="text" onPress={() => navigate("Holidays")}>
        Feiertage
      </Button>
    </Screen>
  );
}
