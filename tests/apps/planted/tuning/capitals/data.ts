import { collection } from "graft";

export type Deck = { name: string };
export type Pair = { country: string; capital: string };
export type Flashcard = Pair & { deckId: string; right: number; wrong: number };
export type Result = {
  deckId: string;
  deckName: string;
  at: number;
  score: number;
  total: number;
  missed: Pair[];
};

export const decks = collection<Deck>("decks");
export const cards = collection<Flashcard>("cards");
export const results = collection<Result>("results");

export const MIN_CARDS = 2;

export const STARTER = `France, Paris
Spain, Madrid
Italy, Rome
Poland, Warsaw
Norway, Oslo
Portugal, Lisbon
Austria, Vienna
Greece, Athens`;

/** Reads lines such as "France, Paris" or "France - Paris". */
export function parsePairs(text: string): Pair[] {
  const pairs: Pair[] = [];
  for (const line of text.split("\n")) {
    const match = line.match(/^(.+?)(?:[,;:\t]| [-–] )(.+)$/);
    if (!match) continue;
    const country = (match[1] ?? "").trim();
    const capital = (match[2] ?? "").trim();
    if (country && capital) pairs.push({ country, capital });
  }
  return pairs;
}

/** Leaves out countries that the deck has already, and gives the number added. */
export function addPairs(deckId: string, pairs: Pair[]): number {
  const known = new Set(cards.query({ where: { deckId } }).map((card) => card.country.toLowerCase()));
  let added = 0;
  for (const pair of pairs) {
    if (known.has(pair.country.toLowerCase())) continue;
    known.add(pair.country.toLowerCase());
    cards.add({ ...pair, deckId, right: 0, wrong: 0 });
    added++;
  }
  return added;
}

/** The deck's past results are kept. */
export function removeDeck(deckId: string) {
  for (const card of [...cards.query({ where: { deckId } })]) cards.remove(card.id);
  decks.remove(deckId);
}

export function percent(result: Result): number {
  return Math.round((100 * result.score) / result.total);
}

function shuffled<T>(items: T[]): T[] {
  return items
    .map((item) => ({ item, order: Math.random() }))
    .sort((a, b) => a.order - b.order)
    .map(({ item }) => item);
}

export type Question = Pair & { cardId: string; options: string[] };

/** The least known cards come first. */
export function makeRound(deckId: string, length: number): Question[] {
  const all = [...cards.query({ where: { deckId }, orderBy: "country" })];
  const capitals = [...new Set(all.map((card) => card.capital))];
  return all
    .sort((a, b) => a.right - a.wrong - (b.right - b.wrong))
    .slice(0, length)
    .map(({ id, country, capital }) => {
      const others = shuffled(capitals.filter((other) => other !== capital)).slice(0, 3);
      return { cardId: id, country, capital, options: shuffled([capital, ...others]) };
    });
}
