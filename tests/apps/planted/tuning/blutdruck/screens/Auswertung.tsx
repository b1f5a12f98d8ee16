import {
  useState,
  useStored,
  useToday,
  share,
  Screen,
  Tabs,
  Card,
  Chart,
  Progress,
  Text,
  Button,
  Empty,
} from "graft";
import {
  messungen,
  datum,
  imZiel,
  mittel,
  neuesteZuerst,
  plusTage,
  STANDARD_ZIEL,
  type Werte,
} from "../daten";

const ZEITRAEUME: Record<string, number | null> = { "7 Tage": 7, "30 Tage": 30, Alles: null };

function schnitt(liste: Werte[]) {
  if (liste.length === 0) return "keine Messung";
  return `${mittel(liste.map((m) => m.sys))}/${mittel(liste.map((m) => m.dia))}`;
}

export default function Auswertung() {
  const heute = useToday();
  const [ziel] = useStored("ziel", STANDARD_ZIEL);
  const [name] = useStored("name", "");
  const [zeitraum, setZeitraum] = useState("7 Tage");
  const tage = ZEITRAEUME[zeitraum];
  const liste = [...messungen.query(tage ? { where: { tag: { gte: plusTage(heute, 1 - tage) } } } : {})].sort(
    neuesteZuerst,
  );
  const messtage = [...new Set(liste.map((m) => m.tag))].reverse();
  const puls = mittel(liste.flatMap((m) => (m.puls === null ? [] : [m.puls])));
  const gut = liste.filter((m) => imZiel(m, ziel)).length;
  const verlauf = (feld: "sys" | "dia") =>
    messtage.map((tag) => ({
      label: datum(tag).slice(0, 6),
      value: mittel(liste.filter((m) => m.tag === tag).map((m) => m[feld])),
    }));

  function teilen() {
    const zeilen = liste.map((m) =>
      [datum(m.tag), m.zeit, `${m.sys}/${m.dia}`, m.puls, m.notiz].filter(Boolean).join(" "),
    );
    share({
      text: [name ? `Blutdruck von ${name}` : "Blutdruck", `Mittel: ${schnitt(liste)}`, ...zeilen].join("\n"),
    });
  }

  return (
    <Screen title="Auswertung">
      <Tabs tabs={Object.keys(ZEITRAEUME)} value={zeitraum} onChange={(z) => setZeitraum(String(z))} />
      {liste.length === 0 ? (
        <Empty icon="activity" title="Keine Messungen in diesem Zeitraum" />
      ) : (
        <>
          <Card title="Mittelwerte">
            <Text variant="title">{schnitt(liste)}</Text>
            <Text>{`Vormittags: ${schnitt(liste.filter((m) => m.zeit < "12:00"))}`}</Text>
            <Text>{`Ab Mittag: ${schnitt(liste.filter((m) => m.zeit >= "12:00"))}`}</Text>
            {puls !== null && <Text>{`Puls: ${puls}`}</Text>}
          </Card>
          <Progress value={gut / liste.length} label={`${gut} von ${liste.length} im Ziel`} />
          <Chart
            kind="line"
            series={[
              { name: "Systolisch", data: verlauf("sys") },
              { name: "Diastolisch", data: verlauf("dia") },
            ]}
          />
          <Button icon="share" onPress={teilen}>
            Bericht teilen
          </Button>
        </>
      )}
    </Screen>
  );
}
