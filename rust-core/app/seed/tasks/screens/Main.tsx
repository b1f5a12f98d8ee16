import { Button, Empty, List, Row, Screen, Tabs, TextField, confirm, useState } from "graft";
import { TaskRow } from "../TaskRow";
import { type Task, addTask, allTasks, deleteTask } from "../tasks";

export default function Main() {
  const [tab, setTab] = useState("To do");
  const tasks = allTasks();
  return (
    <Screen title="Tasks">
      <Tabs tabs={["To do", "Done"]} value={tab} onChange={setTab} />
      {tab === "To do" ? (
        <ToDo tasks={tasks.filter((task) => !task.isDone)} />
      ) : (
        <Done tasks={tasks.filter((task) => task.isDone)} />
      )}
    </Screen>
  );
}

function ToDo({ tasks }: { tasks: Task[] }) {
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
      {tasks.length === 0 ? (
        <Empty icon="coffee" title="Nothing to do" message="Add a task above, or ask the agent to." />
      ) : (
        <Rows tasks={tasks} />
      )}
    </>
  );
}

function Done({ tasks }: { tasks: Task[] }) {
  async function clear() {
    if (await confirm("Delete every finished task?")) tasks.forEach(deleteTask);
  }

  if (tasks.length === 0) {
    return (
      <Empty icon="circle-check" title="Nothing done yet" message="Tasks that you tick off move here." />
    );
  }
  return (
    <>
      <Rows tasks={tasks} />
      <Button variant="text" icon="trash-2" onPress={clear}>
        Clear all
      </Button>
    </>
  );
}

function Rows({ tasks }: { tasks: Task[] }) {
  return (
    <List>
      {tasks.map((task) => (
        <TaskRow key={task.id} task={task} />
      ))}
    </List>
  );
}
