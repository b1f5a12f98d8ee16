import {
  useState,
  useToday,
  navigate,
  Screen,
  Card,
  Row,
  Text,
  Button,
  Dialog,
  Rating,
  TextField,
  DatePicker,
  List,
  ListItem,
  Empty,
} from "graft";
import { wines, tastings, wineTitle, readiness, money, showDay } from "../data";

type Draft = { id?: string; day: string; stars: number; note: string };

export default function Detail({ id }: { id: string }) {
  const today = useToday();
  const [draft, setDraft] = useState<Draft | null>(null);
  const wine = wines.get(id);
  if (!wine)
    return (
      <Screen title="Cellar">
        <Empty icon="wine-off" title="It was deleted" />
      </Screen>
    );
  const notes = tastings.query({ where: { wineId: id }, orderBy: "day", desc: true });
  const average = notes.length ? tastings.sum("stars", { wineId: id }) / notes.length : null;
  const change = (part: Partial<Draft>) => setDraft((d) => d && { ...d, ...part });
  const saveNote = () => {
    if (!draft) return;
    const fields = { wineId: id, day: draft.day, stars: draft.stars, note: draft.note.trim() };
    if (draft.id) {
      tastings.update(draft.id, fields);
    } else {
      tastings.add(fields);
      wines.update(id, { stock: Math.max(0, wine.stock - 1) });
    }
    setDraft(null);
  };
  return (
    <Screen title={wineTitle(wine)}>
      <Card title={readiness(wine, Number(today.slice(0, 4)))}>
        <Text>{`${wine.kind} · ${wine.stock} in stock`}</Text>
        {wine.price !== null && <Text>{`${money(wine.price)} a bottle`}</Text>}
        {average !== null && <Text>{`Rated ${average.toFixed(1)} of 5`}</Text>}
      </Card>
      <Row>
        <Button disabled={wine.stock === 0} onPress={() => setDraft({ day: today, stars: 3, note: "" })}>
          Open a bottle
        </Button>
        <Button variant="secondary" onPress={() => navigate("Edit", { id })}>
          Edit
        </Button>
      </Row>
      {notes.length === 0 && <Empty icon="notebook-pen" title="Not tasted yet" />}
      <List
        items={notes}
        render={(t) => (
          <ListItem
            title={t.note || "No note"}
            subtitle={showDay(t.day)}
            trailing={"★".repeat(t.stars)}
            onPress={() => setDraft({ id: t.id, day: t.day, stars: t.stars, note: t.note })}
            onDelete={() => tastings.remove(t.id)}
          />
        )}
      />
      <Dialog open={draft !== null} title="Tasting" onClose={() => setDraft(null)}>
        <DatePicker label="Day" max={today} value={draft?.day ?? today} onChange={(day) => change({ day })} />
        <Rating label="Stars" value={draft?.stars ?? 3} onChange={(stars) => change({ stars })} />
        <TextField multiline label="Note" value={draft?.note ?? ""} onChange={(note) => change({ note })} />
        <Button onPress={saveNote}>Save tasting</Button>
      </Dialog>
    </Screen>
  );
}
