import {
  useEffect,
  useState,
  useStored,
  confirm,
  navigate,
  Screen,
  Card,
  Row,
  Text,
  Button,
  Progress,
} from "graft";
import {
  fasts,
  weights,
  duration,
  showKg,
  timeOf,
  DEFAULT_GOAL,
  HOUR,
  type Goal,
  type Running,
} from "../data";

export default function Main() {
  const [goal] = useStored<Goal>("goal", DEFAULT_GOAL);
  const [running, setRunning] = useStored<Running | null>("running", null);
  const [, setTick] = useState(0);
  useEffect(() => {
    if (!running) return;
    const timer = setInterval(() => setTick((n) => n + 1), 60_000);
    return () => clearInterval(timer);
  }, [running?.start]);
  const latest = weights.query({ orderBy: "day", desc: true, limit: 1 }).at(0);
  const elapsed = running ? Math.max(0, Date.now() - running.start) : 0;

  function finish() {
    if (!running) return;
    fasts.add({ start: running.start, end: Date.now(), target: running.target, note: "" });
    setRunning(null);
  }
  async function discard() {
    if (await confirm("Dieses Fasten verwerfen?")) setRunning(null);
  }
  return (
    <Screen title="Fasten">
      {running ? (
        <Card title={`Du fastest seit ${timeOf(running.start)} Uhr`}>
          <Progress ring label="Fortschritt" value={Math.min(1, elapsed / (running.target * HOUR))} />
          <Text variant="display">{duration(elapsed)}</Text>
          <Text>
            {elapsed >= running.target * HOUR
              ? "Geschafft!"
              : `Noch ${duration(running.target * HOUR - elapsed)}`}
          </Text>
          <Row>
            <Button onPress={finish}>Fasten beenden</Button>
            <Button variant="text" onPress={discard}>
              Verwerfen
            </Button>
          </Row>
        </Card>
      ) : (
        <Card title="Essenszeit">
          <Text>{`Dein Plan: ${goal.hours} Stunden fasten`}</Text>
          <Button onPress={() => setRunning({ start: Date.now(), target: goal.hours })}>
            Fasten starten
          </Button>
        </Card>
      )}
      <Card title="Aktuelles Gewicht">
        <Text variant="title">{latest ? showKg(latest.kg) : "Noch nicht gewogen"}</Text>
        {latest && goal.kg !== null && (
          <Text>
            {latest.kg <= goal.kg
              ? "Zielgewicht erreicht"
              : `Noch ${showKg(latest.kg - goal.kg)} bis ${showKg(goal.kg)}`}
          </Text>
        )}
      </Card>
      <Row wrap>
        <Button variant="secondary" onPress={() => navigate("Verlauf")}>
          Verlauf
        </Button>
        <Button variant="secondary" onPress={() => navigate("Gewicht")}>
          Gewicht
        </Button>
        <Button variant="secondary" onPress={() => navigate("Ziel")}>
          Ziel
        </Button>
      </Row>
    </Screen>
  );
}
