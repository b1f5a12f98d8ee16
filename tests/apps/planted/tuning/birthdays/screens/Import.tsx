import { useState, useToday, back, toast, Screen, Button, Text, TextField, List, ListItem } from "graft";
import { describe, parseBirthday, type Birthday } from "../dates";
import { allPeople, newPerson, savePerson } from "../people";

type Entry = { name: string; birthday: Birthday };

function parseList(text: string, known: string[]): { entries: Entry[]; skipped: string[] } {
  const seen = new Set(known.map((name) => name.toLowerCase()));
  const entries: Entry[] = [];
  const skipped: string[] = [];
  for (const line of text.split(/[\n;]/).filter((line) => line.trim())) {
    const [name, date = ""] = line.split(/[,:\t]/).map((part) => part.trim());
    const birthday = parseBirthday(date);
    if (!name || !birthday) skipped.push(`Could not read “${line.trim()}”`);
    else if (seen.has(name.toLowerCase())) skipped.push(`${name} is already on the list`);
    else {
      seen.add(name.toLowerCase());
      entries.push({ name, birthday });
    }
  }
  return { entries, skipped };
}

export default function Import() {
  const today = useToday();
  const [text, setText] = useState("");
  const { entries, skipped } = parseList(
    text,
    allPeople().map((person) => person.name),
  );

  function importAll() {
    for (const entry of entries) savePerson(newPerson(entry.name, entry.birthday));
    toast(`Imported ${entries.length}`);
    back();
  }

  return (
    <Screen
      title="Paste a list"
      action={
        <Button disabled={entries.length === 0} onPress={importAll}>
          Import
        </Button>
      }
    >
      <TextField
        multiline
        label="Names and dates"
        placeholder={"Ada, 1990-04-12\nSam, 3 June"}
        value={text}
        onChange={setText}
      />
      {skipped.map((message, index) => (
        <Text key={index} color="warning">
          {message}
        </Text>
      ))}
      <List>
        {entries.map((entry) => (
          <ListItem key={entry.name} title={entry.name} subtitle={describe(entry.birthday, today)} />
        ))}
      </List>
    </Screen>
  );
}
