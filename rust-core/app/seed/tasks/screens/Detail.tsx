import { Button, DatePicker, Empty, Screen, Switch, TextField, back, confirm, useToday } from "graft";
import { type Task, tasks } from "../tasks";

/** It takes an id, not the task: props stay as they were when the screen opened. */
export default function Detail({ id }: { id: string }) {
  const task = tasks.get(id);
  return (
    <Screen title="Task">
      {task ? <Form task={task} /> : <Empty icon="trash-2" title="This task is gone" />}
    </Screen>
  );
}

function Form({ task }: { task: Task }) {
  const today = useToday();
  const change = (fields: Partial<Task>) => tasks.update(task.id, fields);

  async function remove() {
    if (!(await confirm("Delete this task?"))) return;
    tasks.remove(task.id);
    back();
  }

  return (
    <>
      <TextField label="Title" value={task.title} onChange={(title) => change({ title })} />
      <TextField label="Notes" multiline value={task.notes} onChange={(notes) => change({ notes })} />
      <Switch
        label="Has a due date"
        value={task.due !== null}
        onChange={(has) => change({ due: has ? today : null })}
      />
      {task.due && <DatePicker label="Due" value={task.due} onChange={(due) => change({ due })} />}
      <Button variant="danger" icon="trash-2" onPress={remove}>
        Delete
      </Button>
    </>
  );
}
