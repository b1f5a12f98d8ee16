import { useStored, share, toast, Screen, Text, Table, NumberField, Button, Empty } from "graft";
import { standings } from "../data";

const signed = (points: number) => (points > 0 ? `+${points}` : String(points));

export default function Balance() {
  const [km, setKm] = useStored<number | null>("km", null);
  const entries = standings();
  const rows = entries.map((entry) => ({
    name: entry.active ? entry.name : `${entry.name} (pausiert)`,
    driven: entry.driven,
    distance: km === null ? "–" : (entry.driven * km).toLocaleString("de-DE"),
    points: signed(entry.points),
  }));

  async function send() {
    const lines = entries.map(
      (entry) => `${entry.name}: ${entry.driven}× gefahren, Punkte ${signed(entry.points)}`,
    );
    try {
      await share({ text: ["Stand der Fahrgemeinschaft", ...lines].join("\n") });
    } catch {
      toast("Das Teilen hat nicht geklappt.");
    }
  }

  if (entries.length === 0)
    return (
      <Screen title="Bilanz">
        <Empty icon="scale" title="Noch keine Mitglieder" />
      </Screen>
    );
  return (
    <Screen
      title="Bilanz"
      action={
        <Button icon="share" onPress={send}>
          Stand teilen
        </Button>
      }
    >
      <Text color="muted">
        Wer fährt, bekommt pro Fahrgast einen Punkt. Wer mitfährt, gibt einen ab. Dran ist, wer die wenigsten
        hat.
      </Text>
      <Table
        columns={[
          { key: "name", title: "Name" },
          { key: "driven", title: "Fahrten", align: "end" },
          { key: "distance", title: "km", align: "end" },
          { key: "points", title: "Punkte", align: "end" },
        ]}
        rows={rows}
      />
      <NumberField label="Kilometer pro Fahrt" min={0} value={km} onChange={setKm} />
    </Screen>
  );
}
