import {
  store,
  useState,
  useStored,
  useToday,
  Screen,
  Progress,
  Card,
  Text,
  TextField,
  Button,
  Row,
} from "graft";
import { LETZTES_FACH, inLektion, istRichtig, waehleFragen, type Runde, type Wort } from "../woerter";
import { Ergebnis } from "../Ergebnis";

export default function Quiz({ lektion }: { lektion: string }) {
  const heute = useToday();
  const [woerter, setWoerter] = useStored<Wort[]>("woerter", []);
  const [fragen, setFragen] = useState<Wort[]>(() => waehleFragen(inLektion(woerter, lektion)));
  const [nummer, setNummer] = useState(0);
  const [antwort, setAntwort] = useState("");
  const [urteil, setUrteil] = useState<"richtig" | "falsch" | null>(null);
  const [fehler, setFehler] = useState<Wort[]>([]);

  function starte(auswahl: Wort[]) {
    setFragen(auswahl);
    setNummer(0);
    setFehler([]);
  }

  if (nummer >= fragen.length) {
    return <Ergebnis gesamt={fragen.length} fehler={fehler} onUeben={() => starte(fehler)} />;
  }
  const frage = fragen[nummer];

  function werte(gewusst: boolean) {
    setUrteil(gewusst ? "richtig" : "falsch");
    if (!gewusst) setFehler([...fehler, frage]);
    setWoerter((alle) =>
      alle.map((wort) =>
        wort.id === frage.id ? { ...wort, fach: gewusst ? Math.min(wort.fach + 1, LETZTES_FACH) : 1 } : wort,
      ),
    );
  }

  function pruefe() {
    if (antwort.trim() && !urteil) werte(istRichtig(antwort, frage.deutsch));
  }

  function weiter() {
    if (nummer === fragen.length - 1) {
      const runde: Runde = { tag: heute, richtig: fragen.length - fehler.length, gesamt: fragen.length };
      store.set("runden", [...store.get<Runde[]>("runden", []), runde].slice(-50));
    }
    setNummer(nummer + 1);
    setAntwort("");
    setUrteil(null);
  }

  return (
    <Screen title="Quiz">
      <Progress value={nummer / fragen.length} label={`Frage ${nummer + 1} von ${fragen.length}`} />
      <Card>
        <Text variant="display" align="center">
          {frage.fremd}
        </Text>
      </Card>
      <TextField
        label="Antwort"
        value={antwort}
        onChange={setAntwort}
        onSubmit={pruefe}
        disabled={urteil !== null}
      />
      {urteil === "richtig" && <Text color="success">Richtig!</Text>}
      {urteil === "falsch" && <Text color="danger">Die Lösung ist: {frage.deutsch}</Text>}
      {urteil ? (
        <Button onPress={weiter}>Weiter</Button>
      ) : (
        <Row>
          <Button grow disabled={!antwort.trim()} onPress={pruefe}>
            Prüfen
          </Button>
          <Button variant="text" onPress={() => werte(false)}>
            Weiß ich nicht
          </Button>
        </Row>
      )}
    </Screen>
  );
}
