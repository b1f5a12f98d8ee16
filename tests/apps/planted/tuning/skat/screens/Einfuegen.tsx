import { useState, back, toast, Screen, Text, TextField, Button, List, ListItem, Empty } from "graft";
import { abende, eintragen } from "../daten";
import { listeLesen } from "../lesen";
import { beschreibung, punkte } from "../regeln";

export default function Einfuegen({ id }: { id: string }) {
  const abend = abende.get(id);
  const [text, setText] = useState("");
  if (!abend)
    return (
      <Screen title="Liste einfügen">
        <Empty title="Dieser Abend wurde gelöscht" />
      </Screen>
    );
  const { gelesen, fehler } = listeLesen(text, abend.namen);
  function uebernehmen() {
    for (const { platz, ansage } of gelesen) eintragen(id, platz, ansage);
    toast(gelesen.length === 1 ? "Ein Spiel übernommen" : `${gelesen.length} Spiele übernommen`);
    back();
  }
  return (
    <Screen
      title="Liste einfügen"
      action={
        <Button disabled={gelesen.length === 0} onPress={uebernehmen}>
          Übernehmen
        </Button>
      }
    >
      <Text color="muted">
        Ein Spiel pro Zeile: Name, Spielart, Spitzen, dann etwa „Hand“ oder „verloren“.
      </Text>
      <TextField
        multiline
        label="Spiele"
        placeholder={`${abend.namen[0]} Kreuz mit 2 Hand`}
        value={text}
        onChange={setText}
      />
      {fehler.map((meldung) => (
        <Text key={meldung} color="warning">
          {meldung}
        </Text>
      ))}
      <List
        items={gelesen}
        render={({ platz, ansage }) => (
          <ListItem
            title={abend.namen[platz]}
            subtitle={beschreibung(ansage)}
            trailing={String(punkte(ansage))}
          />
        )}
      />
    </Screen>
  );
}
