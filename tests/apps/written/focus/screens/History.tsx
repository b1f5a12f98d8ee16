import {
  useState,
  useStored,
  useToday,
  Screen,
  Card,
  Chart,
  Text,
  List,
  ListItem,
  Button,
  Empty,
} from "graft";
import { dayOf, minutesOf, summary } from "../model";
import type { Session } from "../model";

export default function History() {
  const today = useToday();
  const [sessions, setSessions] = useStored<Session[]>("sessions", []);
  const [limit, setLimit] = useState(50);
  if (sessions.length === 0) {
    return (
      <Screen title="History">
        <Empty icon="timer" title="No sessions yet" message="Finished focus sessions show up here." />
      </Screen>
    );
  }

  const week = [6, 5, 4, 3, 2, 1, 0].map((ago) => {
    const date = new Date(today + "T12:00");
    date.setDate(date.getDate() - ago);
    const day = dayOf(date.getTime());
    return {
      label: date.toLocaleDateString(undefined, { weekday: "short" }),
      value: minutesOf(sessions.filter((session) => dayOf(session.endedAt) === day)),
    };
  });

  return (
    <Screen title="History">
      <Card title="Minutes in the last 7 days">
        <Chart kind="bar" data={week} min={0} />
      </Card>
      <Text color="muted">{`In all: ${summary(sessions)}`}</Text>
      <List>
        {sessions.slice(0, limit).map(({ id, task, endedAt, minutes }) => (
          <ListItem
            key={id}
            title={task || "Focus session"}
            trailing={`${minutes} min`}
            subtitle={new Date(endedAt).toLocaleString(undefined, {
              month: "short",
              day: "numeric",
              hour: "numeric",
              minute: "2-digit",
            })}
            onDelete={() => setSessions(sessions.filter((session) => session.id !== id))}
          />
        ))}
      </List>
      {sessions.length > limit && (
        <Button variant="text" onPress={() => setLimit(limit + 50)}>
          Show older
        </Button>
      )}
    </Screen>
  );
}
