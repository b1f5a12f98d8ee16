import { useStored, confirm, toast, Screen, Card, Text, TextField, Stepper, Button } from "graft";
import { messungen, STANDARD_ZIEL } from "../daten";

export default function Einstellungen() {
  const [ziel, setZiel] = useStored("ziel", STANDARD_ZIEL);
  const [name, setName] = useStored("name", "");

  async function leeren() {
    const sicher = await confirm("Wirklich alle Messungen löschen?");
    if (!sicher) return;
    for (const m of [...messungen.query()]) messungen.remove(m.id);
    toast("Das Tagebuch ist leer.");
  }

  return (
    <Screen title="Einstellungen">
      <TextField label="Name im Bericht" value={name} onChange={setName} />
      <Card title="Zielwerte">
        <Text color="muted">Trage ein, was du mit deiner Praxis besprochen hast.</Text>
        <Stepper
          label="Ziel systolisch"
          min={100}
          max={180}
          step={5}
          value={ziel.sys}
          onChange={(sys) => setZiel((z) => ({ ...z, sys }))}
        />
        <Stepper
          label="Ziel diastolisch"
          min={60}
          max={110}
          step={5}
          value={ziel.dia}
          onChange={(dia) => setZiel((z) => ({ ...z, dia }))}
        />
      </Card>
      <Button variant="danger" disabled={messungen.count() === 0} onPress={leeren}>
        Alle Messungen löschen
      </Button>
    </Screen>
  );
}
