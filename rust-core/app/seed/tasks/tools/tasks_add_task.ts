import { ToolError, expect, tool } from "graft";
import { isDay } from "../../lib/days";
import { addTask, tasks } from "../tasks";

export default tool({
  description: "Add a task to the Tasks app.",
  parameters: {
    type: "object",
    properties: { title: { type: "string" }, due: { type: "string", description: "A day, as YYYY-MM-DD" } },
    required: ["title"],
  },
  run({ title, due }: { title: string; due?: string }) {
    if (!title.trim()) throw new ToolError("A task needs a title.");
    if (due && !isDay(due)) throw new ToolError("`due` must be a day, such as 2026-03-29.");
    addTask(title.trim(), due || null);
    return { added: title.trim() };
  },
  async selftest(run) {
    await run({ title: "Pay the rent", due: "2026-04-01" });
    await expect(run({ title: "Call Ann", due: "Friday" })).rejects.toThrow("must be a day");
    expect([...tasks.query()]).toMatchObject([{ title: "Pay the rent", due: "2026-04-01" }]);
  },
});
