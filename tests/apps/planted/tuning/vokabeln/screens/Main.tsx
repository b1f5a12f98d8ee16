import {
  useState,
  useStored,
  navigate,
  Screen,
  Row,
  Select,
  Button,
  List,
  ListItem,
  Empty,
  Text,
  Dialog,
  TextField,
} from "graft";
import { ALLE, STANDARD_LEKTION, inLektion, type Runde, type Wort } from "../woerter";

export default function Main() {
  const [woerter, setWoerter] = useStored<Wort[]>("woerter", []);
  const [runden] = useStored<Runde[]>("runden", []);
  const [auswahl, setAuswahl] = useState(ALLE);
  const [entwurf, setEntwurf] = useState<Wort | null>(null);

  const lektionen = [...new Set([ALLE, ...woerter.map((wort) => wort.lektion).sort()])];
  const lektion = lektionen.includes(auswahl) ? auswahl : ALLE;
  const sichtbar = inLektion(woerter, lektion);
  const letzte = runden[runden.length - 1];

  function aendere(felder: Partial<Wort>) {
    setEntwurf((alt) => alt && { ...alt, ...felder });
  }

  function speichere() {
    if (!entwurf) return;
    const neu: Wort = {
      ...entwurf,
      fremd: entwurf.fremd.trim(),
      deutsch: entwurf.deutsch.trim(),
      lektion: entwurf.lektion.trim() || STANDARD_LEKTION,
    };
    setWoerter((alle) => alle.map((wort) => (wort.id === neu.id ? neu : wort)));
    setEntwurf(null);
  }

  return (
    <Screen
      title="Vokabeln"
      action={
        <Button icon="plus" onPress={() => navigate("Einfuegen")}>
          Wörter einfügen
        </Button>
      }
    >
      {woerter.length === 0 ? (
        <Empty icon="languages" title="Noch keine Vokabeln" message="Füge eine Liste mit Wortpaaren ein." />
      ) : (
        <Row>
          <Select grow label="Auswahl" options={lektionen} value={lektion} onChange={setAuswahl} />
          <Button icon="play" onPress={() => navigate("Quiz", { lektion })}>
            Quiz starten
          </Button>
        </Row>
      )}
      {letzte && (
        <Text color="muted">
          Letzte Runde: {letzte.richtig} von {letzte.gesamt} richtig
        </Text>
      )}
      <List>
        {sichtbar.map((wort) => (
          <ListItem
            key={wort.id}
            title={wort.fremd}
            subtitle={wort.deutsch}
            trailing={`Fach ${wort.fach}`}
            onPress={() => setEntwurf(wort)}
            onDelete={() => setWoerter((alle) => alle.filter(({ id }) => id !== wort.id))}
          />
        ))}
      </List>
      <Dialog open={entwurf !== null} title="Vokabel bearbeiten" onClose={() => setEntwurf(null)}>
        <TextField label="Fremdwort" value={entwurf?.fremd ?? ""} onChange={(fremd) => aendere({ fremd })} />
        <TextField
          label="Deutsch"
          value={entwurf?.deutsch ?? ""}
          onChange={(deutsch) => aendere({ deutsch })}
        />
        <TextField
          label="Lektion"
          value={entwurf?.lektion ?? ""}
          onChange={(lektion) => aendere({ lektion })}
        />
        <Row justify="end">
          <Button variant="text" onPress={() => setEntwurf(null)}>
            Abbrechen
          </Button>
          <Button disabled={!entwurf?.fremd.trim() || !entwurf.deutsch.trim()} onPress={speichere}>
            Speichern
          </Button>
        </Row>
      </Dialog>
    </Screen>
  );
}
