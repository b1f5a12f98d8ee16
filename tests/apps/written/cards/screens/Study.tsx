import {
  useState,
  useStored,
  back,
  Screen,
  Card,
  Column,
  Row,
  Text,
  Divider,
  Button,
  Progress,
  Empty,
} from "graft";
import { cardCount, requeue, startQueue, updateCards } from "../model";
import type { Deck } from "../model";

export default function Study({ id, onlyMissed = false }: { id: string; onlyMissed?: boolean }) {
  const [decks] = useStored<Deck[]>("decks", []);
  const deck = decks.find((other) => other.id === id);
  const cards = deck?.cards ?? [];

  function newRound(missedOnly: boolean) {
    const queue = startQueue(cards, missedOnly);
    return { queue, size: queue.length, missed: [] as string[] };
  }

  const [round, setRound] = useState(() => newRound(onlyMissed));
  const [shown, setShown] = useState(false);
  const byId = new Map(cards.map((card) => [card.id, card] as const));
  const queue = round.queue.filter((cardId) => byId.has(cardId));
  const card = byId.get(queue[0] ?? "");

  function answer(knew: boolean) {
    if (!card) return;
    const missedBefore = round.missed.includes(card.id);
    updateCards(id, (all) =>
      all.map((other) => (other.id === card.id ? { ...other, missed: !knew || missedBefore } : other)),
    );
    setRound({
      size: round.size,
      queue: knew ? queue.slice(1) : requeue(queue),
      missed: knew || missedBefore ? round.missed : [...round.missed, card.id],
    });
    setShown(false);
  }

  if (!deck || round.size === 0)
    return (
      <Screen title="Study">
        <Empty icon="layers" title="Nothing to study" />
      </Screen>
    );

  if (!card) {
    return (
      <Screen title={deck.name}>
        <Empty
          icon="trophy"
          title="Round finished"
          message={`${round.size - round.missed.length} of ${round.size} right at the first try.`}
        />
        {cards.some((other) => other.missed) && (
          <Button onPress={() => setRound(newRound(true))}>Go over the missed ones</Button>
        )}
        <Button variant="secondary" onPress={() => back()}>
          Done
        </Button>
      </Screen>
    );
  }

  return (
    <Screen title={deck.name}>
      <Progress value={(round.size - queue.length) / round.size} label={`${cardCount(queue.length)} left`} />
      <Card>
        <Column padding={24} gap={16}>
          {card.missed && (
            <Text variant="caption" color="warning" align="center">
              You missed this one before
            </Text>
          )}
          <Text variant="title" align="center">
            {card.front}
          </Text>
          {shown && <Divider />}
          {shown && (
            <Text variant="heading" color="accent" align="center">
              {card.back}
            </Text>
          )}
        </Column>
      </Card>
      {shown ? (
        <Row>
          <Button grow variant="secondary" icon="x" onPress={() => answer(false)}>
            Missed it
          </Button>
          <Button grow icon="check" onPress={() => answer(true)}>
            Got it
          </Button>
        </Row>
      ) : (
        <Button onPress={() => setShown(true)}>Show answer</Button>
      )}
    </Screen>
  );
}
