import {
  useState,
  useToday,
  back,
  toast,
  Screen,
  Card,
  Text,
  Button,
  TextField,
  List,
  ListItem,
} from "graft";
import { messungen, datum } from "../daten";
import { lese } from "../einlesen";

export default function Einfuegen() {
  const heute = useToday();
  const [text, setText] = useState("");
  const { erkannt, unklar } = lese(text, heute);

  function uebernehmen() {
    let neu = 0;
    for (const m of erkannt) {
      if (messungen.count({ tag: m.tag, zeit: m.zeit, sys: m.sys, dia: m.dia }) > 0) continue;
      messungen.add(m);
      neu++;
    }
    toast(`${neu} übernommen, ${erkannt.length - neu} schon vorhanden`);
    if (unklar.length) setText(unklar.join("\n"));
    else back();
  }

  return (
    <Screen
      title="Liste einfügen"
      action={
        <Button disabled={erkannt.length === 0} onPress={uebernehmen}>
          Übernehmen
        </Button>
      }
    >
      <Text color="muted">
        Eine Messung pro Zeile: Datum, Uhrzeit, Blutdruck, Puls, Notiz. Nur der Blutdruck muss dastehen.
      </Text>
      <TextField
        multiline
        label="Messwerte"
        placeholder={"03.02.2025 07:30 128/82 66\n03.02.2025 19:45 134/86 72 nach dem Essen"}
        value={text}
        onChange={setText}
      />
      {unklar.length > 0 && (
        <Card title="Nicht erkannt" tint="warning">
          <Text>{unklar.join("\n")}</Text>
        </Card>
      )}
      <List
        items={erkannt}
        render={(m) => <ListItem title={`${m.sys}/${m.dia}`} subtitle={`${datum(m.tag)} um ${m.zeit}`} />}
      />
    </Screen>
  );
}
