import { useState, useStored, back, toast, Screen, TextField, Button, Card, Text } from "graft";
import { STANDARD_LEKTION, lesePaare, type Wort } from "../woerter";

export default function Einfuegen() {
  const [woerter, setWoerter] = useStored<Wort[]>("woerter", []);
  const [lektion, setLektion] = useState("");
  const [text, setText] = useState("");
  const { paare, unklar } = lesePaare(text);

  const bekannt = new Set(woerter.map((wort) => `${wort.fremd}=${wort.deutsch}`));
  const neue = paare.filter((paar) => {
    const schluessel = `${paar.fremd}=${paar.deutsch}`;
    if (bekannt.has(schluessel)) return false;
    bekannt.add(schluessel);
    return true;
  });

  function uebernimm() {
    const name = lektion.trim() || STANDARD_LEKTION;
    const karten: Wort[] = neue.map((paar) => ({ ...paar, id: crypto.randomUUID(), lektion: name, fach: 1 }));
    setWoerter((alle) => [...alle, ...karten]);
    toast(karten.length === 1 ? "1 Vokabel übernommen" : `${karten.length} Vokabeln übernommen`);
    back();
  }

  return (
    <Screen
      title="Wörter einfügen"
      action={
        <Button disabled={neue.length === 0} onPress={uebernimm}>
          Übernehmen
        </Button>
      }
    >
      <TextField label="Lektion" placeholder={STANDARD_LEKTION} value={lektion} onChange={setLektion} />
      <TextField
        multiline
        label="Wortpaare"
        placeholder={"dog = der Hund\ncat = die Katze"}
        value={text}
        onChange={setText}
      />
      <Text variant="caption">Ein Paar pro Zeile, getrennt durch =, Semikolon, Tabulator oder Strich.</Text>
      {neue.length > 0 && (
        <Card title="Vorschau">
          {neue.map((paar, i) => (
            <Text key={i}>
              {paar.fremd} → {paar.deutsch}
            </Text>
          ))}
        </Card>
      )}
      {paare.length > neue.length && <Text color="muted">Schon vorhanden: {paare.length - neue.length}</Text>}
      {unklar.length > 0 && <Text color="warning">Nicht erkannt: {unklar.join(" | ")}</Text>}
    </Screen>
  );
}
