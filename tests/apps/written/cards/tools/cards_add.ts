import { tool, store, expect, ToolError } from "graft";
import { getDecks, newCard, updateCards } from "../model";

export default tool({
  description: "Add flash cards to a deck. The deck is made if it does not exist.",
  parameters: {
    type: "object",
    properties: {
      deck: { type: "string" },
      cards: {
        type: "array",
        items: {
          type: "object",
          properties: { front: { type: "string" }, back: { type: "string" } },
          required: ["front", "back"],
        },
      },
    },
    required: ["deck", "cards"],
  },
  async run({ deck, cards }) {
    const name = String(deck ?? "").trim();
    if (!name) throw new ToolError("deck is empty");
    if (!Array.isArray(cards) || cards.length === 0) throw new ToolError("cards is empty");
    const fresh = cards.map((card) =>
      newCard(String(card?.front ?? "").trim(), String(card?.back ?? "").trim()),
    );
    if (fresh.some((card) => !card.front || !card.back))
      throw new ToolError("Every card needs a front and a back");
    const existing = getDecks().find((other) => other.name.toLowerCase() === name.toLowerCase());
    if (existing) updateCards(existing.id, (old) => [...old, ...fresh]);
    else store.set("decks", [...getDecks(), { id: crypto.randomUUID(), name, cards: fresh }]);
    return { deck: existing?.name ?? name, added: fresh.length };
  },
  async selftest(run) {
    await run({ deck: "Spanish", cards: [{ front: "dog", back: "perro" }] });
    await run({ deck: "spanish", cards: [{ front: "cat", back: "gato" }] });
    expect(getDecks()).toHaveLength(1);
    expect(getDecks()[0].cards).toHaveLength(2);
  },
});
