import { tool, store, expect, ToolError } from "graft";
import { getSessions, minutesOf, settle } from "../model";

export default tool({
  description: "Count the finished focus sessions and their minutes over the last days.",
  parameters: {
    type: "object",
    properties: { days: { type: "number", description: "1 is today alone. 7 if left out." } },
  },
  async run({ days = 7 }) {
    if (!Number.isInteger(days) || days < 1 || days > 3650)
      throw new ToolError("days must be a whole number from 1 to 3650");
    settle();
    const from = new Date();
    from.setDate(from.getDate() - (days - 1));
    from.setHours(0, 0, 0, 0);
    const sessions = getSessions().filter((session) => session.endedAt >= from.getTime());
    const tasks = [...new Set(sessions.map((session) => session.task).filter(Boolean))];
    return { sessions: sessions.length, minutes: minutesOf(sessions), tasks };
  },
  async selftest(run) {
    store.set("sessions", [
      { id: "1", endedAt: Date.now(), minutes: 25, task: "Essay" },
      { id: "2", endedAt: Date.now() - 30 * 86400000, minutes: 25, task: "Taxes" },
    ]);
    expect(await run({ days: 7 })).toEqual({ sessions: 1, minutes: 25, tasks: ["Essay"] });
  },
});
