import { Checkbox, ListItem, navigate, useToday } from "graft";
import { addDays, formatDay } from "../lib/days";
import { type Task, tasks } from "./tasks";

export function TaskRow({ task }: { task: Task }) {
  const today = useToday();
  const due = task.isDone ? null : task.due;
  return (
    <ListItem
      title={task.title || "Untitled"}
      subtitle={due && describeDue(due, today)}
      color={due !== null && due < today && "danger"}
      trailing={
        <Checkbox
          a11yLabel={`Done: ${task.title}`}
          value={task.isDone}
          onChange={(isDone) => tasks.update(task.id, { isDone })}
        />
      }
      onPress={() => navigate("Detail", { id: task.id })}
      onDelete={() => tasks.remove(task.id)}
    />
  );
}

function describeDue(due: string, today: string): string {
  if (due === today) return "Due today";
  if (due === addDays(today, 1)) return "Due tomorrow";
  const day = formatDay(due, { weekday: "short", day: "numeric", month: "short" });
  return due < today ? `Was due ${day}` : `Due ${day}`;
}
