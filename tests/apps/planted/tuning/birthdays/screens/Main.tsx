import { useEffect, useToday, navigate, Screen, Button, List, ListItem, Empty } from "graft";
import { countdown, daysUntil, describe } from "../dates";
import { allPeople, removePerson, syncReminder } from "../people";

export default function Main() {
  const today = useToday();
  const people = allPeople().sort(
    (a, b) => daysUntil(a.birthday, today) - daysUntil(b.birthday, today) || a.name.localeCompare(b.name),
  );

  // Reminders cannot repeat yearly, so each visit sets the next ones.
  useEffect(() => {
    for (const person of people) if (person.remindDays !== null) syncReminder(person, today);
  }, [today]);

  return (
    <Screen
      title="Birthdays"
      action={
        <Button icon="plus" onPress={() => navigate("Form")}>
          Add person
        </Button>
      }
    >
      <Button variant="secondary" icon="clipboard" onPress={() => navigate("Import")}>
        Paste a list
      </Button>
      {people.length === 0 && (
        <Empty icon="cake" title="No birthdays yet" message="Add someone, or paste a list." />
      )}
      <List>
        {people.map((person) => (
          <ListItem
            key={person.id}
            icon={person.remindDays === null ? "cake" : "bell"}
            title={person.name}
            subtitle={describe(person.birthday, today)}
            trailing={countdown(daysUntil(person.birthday, today))}
            onPress={() => navigate("Person", { id: person.id })}
            onDelete={() => removePerson(person.id)}
          />
        ))}
      </List>
    </Screen>
  );
}
