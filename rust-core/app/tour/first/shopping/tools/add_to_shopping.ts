import { expect, store, tool } from "graft";
import { addItem } from "../items";

export default tool({
  description: "Put something on the shopping list.",
  parameters: { type: "object", properties: { item: { type: "string" } }, required: ["item"] },
  async run({ item }) {
    addItem(item);
    return "Added.";
  },
  async selftest(run) {
    await run({ item: "Tea" });
    expect(store.get("items")).toMatchObject([{ text: "Tea" }]);
  },
});
