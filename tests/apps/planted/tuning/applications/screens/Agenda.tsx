import { useToday, navigate, Screen, Text, Button, List, ListItem, Empty } from "graft";
import { jobs, interviews, addDays, showDay } from "../data";

export default function Agenda() {
  const today = useToday();
  const planned = interviews.query({ where: { done: false }, orderBy: "day" });
  const waiting = [...jobs.query({ where: { stage: { in: ["Applied", "Interviewing", "Offer"] } } })]
    .flatMap((job) => (job.followUp ? [{ id: job.id, company: job.company, day: job.followUp }] : []))
    .sort((a, b) => a.day.localeCompare(b.day));
  return (
    <Screen title="Agenda">
      <Text variant="heading">Interviews</Text>
      {planned.length === 0 && <Empty icon="calendar" title="No interviews planned" />}
      <List
        items={planned}
        render={(row) => (
          <ListItem
            title={`${row.kind} at ${jobs.get(row.jobId)?.company ?? "a deleted company"}`}
            subtitle={`${showDay(row.day)}, ${row.time}`}
            onPress={() => navigate("Detail", { id: row.jobId })}
          />
        )}
      />
      <Text variant="heading">Follow-ups</Text>
      {waiting.length === 0 && <Empty icon="mail" title="Nobody to follow up with" />}
      <List
        items={waiting}
        render={(row) => (
          <ListItem
            title={row.company}
            subtitle={row.day < today ? `Overdue since ${showDay(row.day)}` : `Due ${showDay(row.day)}`}
            onPress={() => navigate("Detail", { id: row.id })}
            trailing={
              <Button
                variant="text"
                onPress={() =>
                  jobs.update(row.id, { followUp: addDays(row.day < today ? today : row.day, 7) })
                }
              >
                A week later
              </Button>
            }
          />
        )}
      />
    </Screen>
  );
}
