import { Button, Empty, List, Row, Screen, Tabs, TextField, confirm, useState } from "graft";
import { TaskRow } from "../TaskRow";
import { type Task, addTask, doneTasks, dueTasks, tasks, undatedTasks } from "../tasks";

export default function Main() {
  const [tab, setTab] = useState("To do");
  return (
    <Screen title="Tasks">
      <Tabs tabs={["To do", "Done"]} value={tab} onChange={setTab} />
      {tab === "To do" ? <ToDo /> : <Done />}
    </Screen>
  );
}

function ToDo() {
  const [draft, setDraft] = useState("");
  const title = draft.trim();

  function add() {
    if (title) addTask(title);
    setDraft("");
  }

  return (
    <>
      <Row align="center">
        <TextField grow label="New task" value={draft} onChange={setDraft} onSubmit={add} />
        <Button icon="plus" a11yLabel="Add" disabled={!title} onPress={add} />
      </Row>
      <OpenTasks />
    </>
  );
}

function OpenTasks() {
  if (tasks.count({ isDone: false }) === 0) {
    return <Empty icon="coffee" title="Nothing to do" message="Add a task above, or ask the agent to." />;
  }
  const [due, undated] = [dueTasks(), undatedTasks()];
  return (
    <>
      {due.length > 0 && <List items={due} render={row} />}
      {undated.length > 0 && <List items={undated} render={row} />}
    </>
  );
}

function Done() {
  const done = doneTasks();

  async function clear() {
    if (!(await confirm("Delete every finished task?"))) return;
    for (const task of doneTasks()) tasks.remove(task.id);
  }

  if (done.length === 0) {
    return (
      <Empty icon="circle-check" title="Nothing done yet" message="Tasks that you tick off move here." />
    );
  }
  return (
    <>
      <Button variant="text" icon="trash-2" onPress={clear}>
        Clear all
      </Button>
      <List items={done} render={row} />
    </>
  );
}

function row(task: Task) {
  return <TaskRow task={task} />;
}
