import { tool, store, expect, ToolError } from "graft";
import { dayOf, getHabits, setDone, streak } from "../model";

export default tool({
  description: "Tick a habit for today, or untick it, and get its streak.",
  parameters: {
    type: "object",
    properties: {
      name: { type: "string" },
      done: { type: "boolean", description: "False unticks. True if left out." },
    },
    required: ["name"],
  },
  async run({ name, done }) {
    const habits = getHabits();
    const habit = habits.find(
      (other) =>
        other.name.toLowerCase() ===
        String(name ?? "")
          .trim()
          .toLowerCase(),
    );
    if (!habit)
      throw new ToolError(
        `No such habit. The habits are: ${habits.map((other) => other.name).join(", ") || "none"}`,
      );
    const today = dayOf(new Date());
    setDone(habit.id, today, done !== false);
    const days = getHabits().find((other) => other.id === habit.id)?.days ?? [];
    return { name: habit.name, done: days.includes(today), streak: streak(days, today) };
  },
  async selftest(run) {
    store.set("habits", [{ id: "1", name: "Read", days: [] }]);
    expect(await run({ name: "read" })).toEqual({ name: "Read", done: true, streak: 1 });
    expect(await run({ name: "Read", done: false })).toEqual({ name: "Read", done: false, streak: 0 });
  },
});
