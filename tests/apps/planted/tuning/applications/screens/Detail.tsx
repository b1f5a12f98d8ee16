import {
  useState,
  useToday,
  navigate,
  back,
  confirm,
  Screen,
  Card,
  Text,
  Button,
  List,
  ListItem,
  Dialog,
  Select,
  DatePicker,
  TimePicker,
  Checkbox,
  Empty,
} from "graft";
import { jobs, interviews, removeJob, showDay, showSalary, addDays, type Interview } from "../data";

const KINDS = ["Phone screen", "Technical", "On site", "Final"];

export default function Detail({ id }: { id: string }) {
  const today = useToday();
  const [draft, setDraft] = useState<(Interview & { id?: string }) | null>(null);
  const job = jobs.get(id);
  if (!job)
    return (
      <Screen title="Application">
        <Empty title="It was deleted" />
      </Screen>
    );
  const rows = interviews.query({ where: { jobId: id }, orderBy: "day" });
  const next = [...rows].find((row) => !row.done);
  const change = (fields: Partial<Interview>) => setDraft((was) => was && { ...was, ...fields });
  function saveInterview() {
    if (!draft) return;
    const { id: interviewId, ...fields } = draft;
    if (interviewId) interviews.update(interviewId, fields);
    else {
      interviews.add(fields);
      if (job?.stage === "Applied" || job?.stage === "Wishlist") jobs.update(id, { stage: "Interviewing" });
    }
    setDraft(null);
  }
  async function remove() {
    if (!(await confirm("Delete this application and its interviews?"))) return;
    removeJob(id);
    back();
  }
  return (
    <Screen title={job.company} action={<Button onPress={() => navigate("Edit", { id })}>Edit</Button>}>
      <Card title={job.role}>
        <Text>{`${job.stage}, since ${showDay(job.applied)}`}</Text>
        <Text>{showSalary(job.salary)}</Text>
        <Text>{job.followUp ? `Follow up on ${showDay(job.followUp)}` : "No follow-up planned"}</Text>
        {job.notes !== "" && <Text color="muted">{job.notes}</Text>}
      </Card>
      <Text variant="heading">Interviews</Text>
      {next && <Text>{`Next: ${next.kind} on ${showDay(next.day)}`}</Text>}
      <List
        items={rows}
        render={(row) => (
          <ListItem
            title={row.kind}
            subtitle={`${showDay(row.day)} at ${row.time}`}
            trailing={row.done ? "Held" : "Planned"}
            onPress={() => setDraft(row)}
            onDelete={() => interviews.remove(row.id)}
          />
        )}
      />
      <Button
        variant="secondary"
        onPress={() =>
          setDraft({ jobId: id, kind: "Phone screen", day: addDays(today, 1), time: "10:00", done: false })
        }
      >
        Add interview
      </Button>
      <Button variant="danger" onPress={remove}>
        Delete application
      </Button>
      <Dialog open={draft !== null} title="Interview" onClose={() => setDraft(null)}>
        <Select
          label="Kind"
          options={KINDS}
          value={draft?.kind ?? "Phone screen"}
          onChange={(kind) => change({ kind: String(kind) })}
        />
        <DatePicker label="Day" value={draft?.day ?? today} onChange={(day) => change({ day })} />
        <TimePicker label="Time" value={draft?.time ?? "10:00"} onChange={(time) => change({ time })} />
        <Checkbox label="Already held" value={draft?.done ?? false} onChange={(done) => change({ done })} />
        <Button onPress={saveInterview}>Save interview</Button>
      </Dialog>
    </Screen>
  );
}
