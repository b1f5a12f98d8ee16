import { tool, store, expect, ToolError } from "graft";
import { convert, isFresh, refreshRates, savedRates } from "../rates";

export default tool({
  description:
    "Convert an amount between currencies at the latest rates, or at the saved ones while offline.",
  parameters: {
    type: "object",
    properties: {
      amount: { type: "number" },
      from: { type: "string", description: "A currency code, such as USD" },
      to: { type: "string", description: "A currency code, such as EUR" },
    },
    required: ["amount", "from", "to"],
  },
  async run({ amount, from, to }) {
    if (!Number.isFinite(amount)) throw new ToolError("amount must be a number");
    let rates = savedRates();
    let offline = false;
    if (!isFresh(rates)) {
      try {
        rates = await refreshRates();
      } catch {
        offline = true;
      }
    }
    if (!rates) throw new ToolError("The rates are out of reach, and none are saved yet.");
    const source = String(from).trim().toUpperCase();
    const target = String(to).trim().toUpperCase();
    const result = convert(rates, amount, source, target);
    if (result === null) {
      throw new ToolError(
        `Cannot convert ${source} to ${target}. Known: ${Object.keys(rates.perEuro).sort().join(", ")}`,
      );
    }
    return { result: Number(result.toFixed(4)), currency: target, ratesFrom: rates.date, offline };
  },
  async selftest(run) {
    store.set("rates", { date: "2026-01-05", fetchedAt: Date.now(), perEuro: { EUR: 1, USD: 2, GBP: 0.5 } });
    expect((await run({ amount: 20, from: "usd", to: "GBP" })).result).toBe(5);
  },
});
