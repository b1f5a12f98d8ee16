import {
  useState,
  useToday,
  back,
  confirm,
  Screen,
  Row,
  Text,
  Button,
  NumberField,
  TextField,
  DatePicker,
  TimePicker,
} from "graft";
import { messungen, jetzt, pruefe } from "../daten";

export default function Messung({ id }: { id?: string }) {
  const heute = useToday();
  const alt = id ? messungen.get(id) : undefined;
  const [sys, setSys] = useState<number | null>(alt?.sys ?? null);
  const [dia, setDia] = useState<number | null>(alt?.dia ?? null);
  const [puls, setPuls] = useState<number | null>(alt?.puls ?? null);
  const [tag, setTag] = useState(alt?.tag ?? heute);
  const [zeit, setZeit] = useState(alt?.zeit ?? jetzt());
  const [notiz, setNotiz] = useState(alt?.notiz ?? "");
  const [fehler, setFehler] = useState("");

  function speichern() {
    if (sys === null || dia === null) return setFehler("Bitte beide Werte eintragen.");
    const problem = pruefe(sys, dia, puls);
    if (problem) return setFehler(problem);
    const werte = { tag, zeit, sys, dia, puls, notiz: notiz.trim() };
    if (alt) messungen.update(alt.id, werte);
    else messungen.add(werte);
    back();
  }

  async function loeschen() {
    if (!id || !(await confirm("Diese Messung löschen?"))) return;
    messungen.remove(id);
    back();
  }

  if (id && !alt)
    return (
      <Screen title="Messung">
        <Text>Diese Messung wurde gelöscht.</Text>
      </Screen>
    );
  return (
    <Screen
      title={alt ? "Messung bearbeiten" : "Messung eintragen"}
      action={<Button onPress={speichern}>Speichern</Button>}
    >
      <Row>
        <NumberField grow label="Systolisch" placeholder="120" value={sys} onChange={setSys} />
        <NumberField grow label="Diastolisch" placeholder="80" value={dia} onChange={setDia} />
      </Row>
      <NumberField label="Puls" placeholder="70" value={puls} onChange={setPuls} />
      <Row>
        <DatePicker grow label="Datum" value={tag} max={heute} onChange={setTag} />
        <TimePicker grow label="Uhrzeit" value={zeit} onChange={setZeit} />
      </Row>
      <TextField label="Notiz" placeholder="nach dem Kaffee" value={notiz} onChange={setNotiz} />
      {fehler !== "" && <Text color="danger">{fehler}</Text>}
      {alt && (
        <Button variant="danger" onPress={loeschen}>
          Löschen
        </Button>
      )}
    </Screen>
  );
}
