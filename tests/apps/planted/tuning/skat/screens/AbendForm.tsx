import { useState, useToday, back, Screen, Text, Button, TextField, DatePicker, Stepper } from "graft";
import { abende } from "../daten";

export default function AbendForm({ id }: { id?: string }) {
  const heute = useToday();
  const abend = id ? abende.get(id) : undefined;
  const [titel, setTitel] = useState(abend?.titel ?? "");
  const [tag, setTag] = useState(abend?.tag ?? heute);
  const [namen, setNamen] = useState(abend?.namen ?? ["", "", "", ""]);
  const [runden, setRunden] = useState(abend?.runden ?? 4);
  const [fehler, setFehler] = useState("");
  function speichern() {
    const sauber = namen.map((n) => n.trim()).filter(Boolean);
    if (sauber.length < (abend?.namen.length ?? 3)) return setFehler("Es fehlt noch ein Name.");
    if (new Set(sauber.map((n) => n.toLowerCase())).size < sauber.length)
      return setFehler("Ein Name kommt doppelt vor.");
    const felder = { titel: titel.trim() || "Skatabend", tag, namen: sauber, runden };
    if (abend) abende.update(abend.id, felder);
    else abende.add({ ...felder, beendet: false });
    back();
  }
  return (
    <Screen
      title={abend ? "Abend bearbeiten" : "Neuer Abend"}
      action={<Button onPress={speichern}>Speichern</Button>}
    >
      <TextField label="Titel" placeholder="Skatabend" value={titel} onChange={setTitel} />
      <DatePicker label="Tag" value={tag} onChange={setTag} />
      {namen.map((name, i) => (
        <TextField
          key={i}
          label={`Spieler ${i + 1}`}
          value={name}
          onChange={(neu) => setNamen(namen.map((alt, j) => (j === i ? neu : alt)))}
        />
      ))}
      {!abend && <Text variant="caption">Zu dritt bleibt Spieler 4 leer.</Text>}
      <Stepper label="Runden" value={runden} min={1} max={24} onChange={setRunden} />
      {fehler !== "" && <Text color="danger">{fehler}</Text>}
    </Screen>
  );
}
