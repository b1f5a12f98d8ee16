import {
  useState,
  useStored,
  back,
  toast,
  Screen,
  Button,
  Card,
  Checkbox,
  Select,
  Text,
  TextField,
} from "graft";
import { DEFAULT_PLACES, amountText, type Item, type Place } from "../model";
import { parseReceipt } from "../receipt";

export default function Receipt() {
  const [, setItems] = useStored<Item[]>("items", []);
  const [places] = useStored<Place[]>("places", DEFAULT_PLACES);
  const [text, setText] = useState("");
  const [placeId, setPlaceId] = useState(places[0].id);
  const [skipped, setSkipped] = useState<number[]>([]);
  const lines = parseReceipt(text);
  const chosen = lines.filter((_, index) => !skipped.includes(index));

  function paste(value: string) {
    setText(value);
    setSkipped([]);
  }

  function take() {
    const added: Item[] = chosen.map((line) => ({
      ...line,
      id: crypto.randomUUID(),
      placeId,
      bestBefore: null,
    }));
    setItems((all) => [...all, ...added]);
    toast(`${added.length} Artikel übernommen`);
    back();
  }

  return (
    <Screen
      title="Kassenbon"
      action={
        <Button disabled={chosen.length === 0} onPress={take}>
          Übernehmen
        </Button>
      }
    >
      <TextField
        multiline
        label="Text des Kassenbons"
        placeholder={"2 x Milch 2,18\nButter 2,29"}
        value={text}
        onChange={paste}
      />
      <Select
        label="Einräumen in"
        options={places.map((place) => ({ label: place.name, value: place.id }))}
        value={placeId}
        onChange={setPlaceId}
      />
      {text.trim() !== "" && lines.length === 0 && <Text color="muted">Keine Zeile mit Preis erkannt.</Text>}
      {lines.length > 0 && (
        <Card title="Erkannt">
          {lines.map((line, index) => (
            <Checkbox
              key={index}
              label={`${line.name} (${amountText(line)})`}
              value={!skipped.includes(index)}
              onChange={(on) =>
                setSkipped((all) => (on ? all.filter((other) => other !== index) : [...all, index]))
              }
            />
          ))}
        </Card>
      )}
    </Screen>
  );
}
