import { expect, tool } from "graft";
import { dayOf } from "../../lib/days";
import { GOAL, addGlasses, glassesOn } from "../glasses";

export default tool({
  description: "Add glasses to today's count in the Water app. A negative count takes some back.",
  parameters: {
    type: "object",
    properties: { count: { type: "integer", minimum: -30, maximum: 30 } },
    required: ["count"],
  },
  run({ count }: { count: number }) {
    const today = dayOf(new Date());
    addGlasses(today, count);
    return { today: glassesOn(today), goal: GOAL };
  },
  async selftest(run) {
    expect(await run({ count: 3 })).toEqual({ today: 3, goal: 8 });
    expect(await run({ count: -5 })).toEqual({ today: 0, goal: 8 });
  },
});
