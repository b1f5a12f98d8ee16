import {
  useState,
  useToday,
  back,
  toast,
  Screen,
  TextField,
  NumberField,
  Select,
  DatePicker,
  Switch,
  Button,
} from "graft";
import { jobs, newJob, addDays, STAGES, type Job } from "../data";

export default function Edit({ id }: { id?: string }) {
  const today = useToday();
  const old = id ? jobs.get(id) : undefined;
  const [job, setJob] = useState<Job>(old ?? newJob("", "", "Applied", today));
  const change = (fields: Partial<Job>) => setJob((was) => ({ ...was, ...fields }));
  function save() {
    if (!job.company.trim() || !job.role.trim()) {
      toast("Enter a company and a role.");
      return;
    }
    const fields: Job = {
      company: job.company.trim(),
      role: job.role.trim(),
      stage: job.stage,
      applied: job.applied,
      followUp: job.followUp,
      salary: job.salary,
      notes: job.notes.trim(),
    };
    if (id && old) jobs.update(id, fields);
    else jobs.add(fields);
    back();
  }
  return (
    <Screen
      title={old ? "Edit application" : "New application"}
      action={<Button onPress={save}>Save</Button>}
    >
      <TextField label="Company" value={job.company} onChange={(company) => change({ company })} />
      <TextField label="Role" value={job.role} onChange={(role) => change({ role })} />
      <Select
        label="Stage"
        options={STAGES}
        value={job.stage}
        onChange={(stage) => change({ stage: String(stage) })}
      />
      <DatePicker label="Applied on" value={job.applied} onChange={(applied) => change({ applied })} />
      <NumberField label="Salary" min={0} value={job.salary} onChange={(salary) => change({ salary })} />
      <Switch
        label="Plan a follow-up"
        value={job.followUp !== null}
        onChange={(on) => change({ followUp: on ? addDays(today, 7) : null })}
      />
      {job.followUp !== null && (
        <DatePicker label="Follow up on" value={job.followUp} onChange={(followUp) => change({ followUp })} />
      )}
      <TextField label="Notes" multiline value={job.notes} onChange={(notes) => change({ notes })} />
    </Screen>
  );
}
