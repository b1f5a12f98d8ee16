import {
  useEffect,
  useState,
  useStored,
  useToday,
  navigate,
  notify,
  Screen,
  Card,
  Column,
  Row,
  Text,
  TextField,
  Progress,
  Button,
} from "graft";
import { DEFAULTS, IDLE, MINUTE, NAMES, clock, dayOf, nextPhase, settle, summary } from "../model";
import type { Options, Session, Timer } from "../model";

export default function Main() {
  const today = useToday();
  const [settings] = useStored<Options>("settings", DEFAULTS);
  const [sessions] = useStored<Session[]>("sessions", []);
  const [timer, setTimer] = useStored<Timer>("timer", IDLE);
  const [task, setTask] = useState(timer.run?.task ?? "");
  const [problem, setProblem] = useState("");
  const [, redraw] = useState(0);

  const { phase, run } = timer;
  const endsAt = run?.endsAt ?? null;
  const minutes = run?.minutes ?? settings[phase];
  const length = Math.max(1, minutes) * MINUTE;
  const timeLeft = () =>
    Math.min(length, Math.max(0, endsAt !== null ? endsAt - Date.now() : (run?.left ?? length)));

  useEffect(() => {
    if (endsAt === null || settle()) return;
    const interval = setInterval(() => {
      if (settle()) clearInterval(interval);
      else redraw(Date.now());
    }, 1000);
    return () => clearInterval(interval);
  }, [endsAt]);

  async function start() {
    const left = timeLeft();
    const at = Date.now() + left;
    setTimer({ ...timer, run: { minutes, endsAt: at, left, task: task.trim() } });
    try {
      await notify.schedule({
        id: "timer",
        at,
        title: phase === "focus" ? "Session finished" : "Break is over",
        body: phase === "focus" ? "Time for a break." : "Ready to focus again?",
      });
      setProblem("");
    } catch {
      setProblem("The timer runs, but it cannot ring. Check that notifications are allowed.");
    }
  }

  async function stop(next: Timer) {
    if (settle()) return;
    setTimer(next);
    try {
      await notify.cancel("timer");
    } catch {
      setProblem("The alarm could not be turned off, so it may still ring.");
    }
  }

  const pause = () =>
    stop({ ...timer, run: { minutes, endsAt: null, left: timeLeft(), task: run?.task ?? "" } });
  const left = timeLeft();

  return (
    <Screen title="Focus" keepAwake={settings.keepAwake && endsAt !== null}>
      <Card>
        <Column align="center" padding={16} gap={12}>
          <Text variant="heading" color={phase === "focus" ? "accent" : "success"}>
            {NAMES[phase]}
          </Text>
          <Text variant="display">{clock(left)}</Text>
          <Progress ring a11yLabel="Time passed" value={1 - left / length} />
          {phase === "focus" && (
            <Text
              variant="caption"
              color="muted"
            >{`Session ${Math.min(timer.done + 1, settings.rounds)} of ${settings.rounds}`}</Text>
          )}
        </Column>
      </Card>
      {phase === "focus" && (
        <TextField
          label="Working on"
          placeholder="Optional"
          value={task}
          onChange={setTask}
          disabled={endsAt !== null}
        />
      )}
      <Row justify="center" wrap>
        {endsAt === null ? (
          <Button icon="play" onPress={start}>
            {run ? "Resume" : "Start"}
          </Button>
        ) : (
          <Button icon="pause" onPress={pause}>
            Pause
          </Button>
        )}
        {run !== null && (
          <Button variant="secondary" onPress={() => stop({ ...timer, run: null })}>
            Reset
          </Button>
        )}
        {phase !== "focus" && (
          <Button variant="text" onPress={() => stop(nextPhase(timer, settings.rounds))}>
            Skip break
          </Button>
        )}
      </Row>
      {problem !== "" && <Text color="warning">{problem}</Text>}
      <Text
        align="center"
        color="muted"
      >{`Today: ${summary(sessions.filter((session) => dayOf(session.endedAt) === today))}`}</Text>
      <Row justify="center">
        <Button variant="text" icon="history" onPress={() => navigate("History")}>
          History
        </Button>
        <Button variant="text" icon="settings" onPress={() => navigate("Settings")}>
          Settings
        </Button>
      </Row>
    </Screen>
  );
}
