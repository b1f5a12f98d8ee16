import {
  useState,
  useToday,
  navigate,
  Screen,
  Row,
  NumberField,
  DatePicker,
  Button,
  Chart,
  Dialog,
  List,
  ListItem,
  Empty,
} from "graft";
import { weights, putWeight, showDay, showKg } from "../data";

export default function Gewicht() {
  const today = useToday();
  const [day, setDay] = useState(today);
  const [kg, setKg] = useState<number | null>(null);
  const [editId, setEditId] = useState<string | null>(null);
  const [editKg, setEditKg] = useState<number | null>(null);
  const rows = weights.query({ orderBy: "day", desc: true });
  const points = [...rows.slice(0, 30)]
    .reverse()
    .map((w) => ({ label: showDay(w.day).slice(0, 6), value: w.kg }));
  function add() {
    if (kg === null) return;
    putWeight({ day, kg });
    setKg(null);
  }
  function saveEdit() {
    if (editId === null || editKg === null) return;
    weights.update(editId, { kg: editKg });
    setEditId(null);
  }
  return (
    <Screen title="Gewicht">
      <Row>
        <DatePicker grow label="Tag" max={today} value={day} onChange={setDay} />
        <NumberField grow label="Kilogramm" placeholder="80" min={20} max={400} value={kg} onChange={setKg} />
      </Row>
      <Row>
        <Button disabled={kg === null} onPress={add}>
          Eintragen
        </Button>
        <Button variant="text" onPress={() => navigate("Import")}>
          Liste einfügen
        </Button>
      </Row>
      {points.length > 1 && <Chart kind="line" data={points} />}
      {rows.length === 0 && <Empty icon="scale" title="Noch kein Gewicht" />}
      <List
        items={rows}
        render={(w) => (
          <ListItem
            title={showDay(w.day)}
            trailing={showKg(w.kg)}
            onPress={() => {
              setEditId(w.id);
              setEditKg(w.kg);
            }}
            onDelete={() => weights.remove(w.id)}
          />
        )}
      />
      <Dialog open={editId !== null} title="Gewicht ändern" onClose={() => setEditId(null)}>
        <NumberField label="Neues Gewicht" min={20} max={400} value={editKg} onChange={setEditKg} />
        <Button disabled={editKg === null} onPress={saveEdit}>
          Speichern
        </Button>
      </Dialog>
    </Screen>
  );
}
