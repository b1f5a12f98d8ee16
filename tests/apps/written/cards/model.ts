import { store } from "graft";

/** `missed` stays set until the card is answered at the first try of a later round. */
export type FlashCard = { id: string; front: string; back: string; missed: boolean };
export type Deck = { id: string; name: string; cards: FlashCard[] };

export const getDecks = () => store.get<Deck[]>("decks", []);

export const cardCount = (n: number) => `${n} ${n === 1 ? "card" : "cards"}`;

export const newCard = (front: string, back: string): FlashCard => ({
  id: crypto.randomUUID(),
  front,
  back,
  missed: false,
});

export function updateCards(deckId: string, change: (cards: FlashCard[]) => FlashCard[]) {
  store.set(
    "decks",
    getDecks().map((deck) => (deck.id === deckId ? { ...deck, cards: change(deck.cards) } : deck)),
  );
}

function shuffled(cards: FlashCard[]): string[] {
  return cards
    .map(({ id }) => ({ id, order: Math.random() }))
    .sort((a, b) => a.order - b.order)
    .map(({ id }) => id);
}

/** The ids for a round, with the cards missed before at the front. */
export function startQueue(cards: FlashCard[], onlyMissed: boolean): string[] {
  const missed = shuffled(cards.filter((card) => card.missed));
  return onlyMissed ? missed : [...missed, ...shuffled(cards.filter((card) => !card.missed))];
}

/** Moves the first card back by up to three places. */
export const requeue = (queue: string[]) => [...queue.slice(1, 4), ...queue.slice(0, 1), ...queue.slice(4)];
