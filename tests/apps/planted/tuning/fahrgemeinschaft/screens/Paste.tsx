import { useState, back, toast, Screen, Text, TextField, Button } from "graft";
import { people, trips, findPerson, othersThan } from "../data";

type Entry = { day: string; driver: string; riders: string[] };

function parseDay(text: string): string | null {
  const match = /^(\d{1,2})\.(\d{1,2})\.(\d{4}|\d{2})$/.exec(text);
  if (!match) return null;
  const [, d = "", m = "", y = ""] = match;
  const day = `${y.length === 2 ? "20" + y : y}-${m.padStart(2, "0")}-${d.padStart(2, "0")}`;
  return new Date(day + "T12:00").getDate() === Number(d) ? day : null;
}

function parseLine(line: string): Entry | null {
  const [dayText = "", driver = "", riders = ""] = line.split(";").map((part) => part.trim());
  const day = parseDay(dayText);
  if (!day || !driver) return null;
  return {
    day,
    driver,
    riders: riders
      .split(",")
      .map((name) => name.trim())
      .filter(Boolean),
  };
}

function idFor(name: string): string {
  return findPerson(name)?.id ?? people.add({ name, active: true });
}

export default function Paste() {
  const [text, setText] = useState("");
  const [failed, setFailed] = useState(0);

  function importAll() {
    const rest: string[] = [];
    let added = 0;
    for (const line of text.split("\n").filter((part) => part.trim())) {
      const entry = parseLine(line);
      if (!entry) {
        rest.push(line);
        continue;
      }
      const driver = idFor(entry.driver);
      const riders = entry.riders.length > 0 ? [...new Set(entry.riders.map(idFor))] : othersThan(driver);
      trips.add({ day: entry.day, driver, riders: riders.filter((id) => id !== driver), note: "" });
      added += 1;
    }
    if (added > 0) toast(added === 1 ? "1 Fahrt übernommen" : `${added} Fahrten übernommen`);
    setText(rest.join("\n"));
    setFailed(rest.length);
    if (rest.length === 0) back();
  }

  return (
    <Screen
      title="Liste einfügen"
      action={
        <Button disabled={!text.trim()} onPress={importAll}>
          Importieren
        </Button>
      }
    >
      <Text color="muted">
        Eine Fahrt pro Zeile: Datum; am Steuer; Fahrgäste. Ohne Fahrgäste zählen alle anderen. Neue Namen
        werden Mitglieder.
      </Text>
      <TextField
        multiline
        label="Fahrten"
        placeholder={"23.02.2026; Anna; Ben, Cem\n24.02.2026; Ben"}
        value={text}
        onChange={setText}
      />
      {failed > 0 && <Text color="danger">Nicht verstandene Zeilen: {failed}. Sie stehen noch im Feld.</Text>}
    </Screen>
  );
}
