import {
  useState,
  useStored,
  navigate,
  Screen,
  Row,
  Button,
  List,
  ListItem,
  Empty,
  Dialog,
  TextField,
} from "graft";
import { newCard, updateCards } from "../model";
import type { Deck } from "../model";

type Draft = { id: string | null; front: string; back: string };
const BLANK: Draft = { id: null, front: "", back: "" };

export default function Cards({ id }: { id: string }) {
  const [decks] = useStored<Deck[]>("decks", []);
  const [draft, setDraft] = useState(BLANK);
  const [open, setOpen] = useState(false);
  const deck = decks.find((other) => other.id === id);
  if (!deck)
    return (
      <Screen title="Deck">
        <Empty icon="layers" title="This deck was deleted" />
      </Screen>
    );

  const missed = deck.cards.filter((card) => card.missed).length;
  const front = draft.front.trim();
  const back = draft.back.trim();
  const ready = front !== "" && back !== "";

  function edit(next: Draft) {
    setDraft(next);
    setOpen(true);
  }

  function save(another: boolean) {
    if (!ready) return;
    updateCards(id, (cards) =>
      draft.id
        ? cards.map((card) => (card.id === draft.id ? { ...card, front, back } : card))
        : [...cards, newCard(front, back)],
    );
    setDraft(BLANK);
    setOpen(another);
  }

  return (
    <Screen
      title={deck.name}
      action={
        <Button icon="plus" onPress={() => edit(BLANK)}>
          Add card
        </Button>
      }
    >
      {deck.cards.length === 0 ? (
        <Empty icon="layers" title="No cards yet" message="Add a question and its answer." />
      ) : (
        <Row wrap>
          <Button icon="play" onPress={() => navigate("Study", { id, onlyMissed: false })}>
            Study all
          </Button>
          {missed > 0 && (
            <Button
              variant="secondary"
              onPress={() => navigate("Study", { id, onlyMissed: true })}
            >{`Practise missed (${missed})`}</Button>
          )}
        </Row>
      )}
      <List>
        {deck.cards.map((card) => (
          <ListItem
            key={card.id}
            title={card.front}
            subtitle={card.back}
            trailing={card.missed ? "Missed" : undefined}
            onPress={() => edit({ id: card.id, front: card.front, back: card.back })}
            onDelete={() => updateCards(id, (cards) => cards.filter((other) => other.id !== card.id))}
          />
        ))}
      </List>
      <Dialog open={open} title={draft.id ? "Edit card" : "New card"} onClose={() => setOpen(false)}>
        <TextField
          multiline
          autoFocus
          label="Front"
          value={draft.front}
          onChange={(text) => setDraft({ ...draft, front: text })}
        />
        <TextField
          multiline
          label="Back of card"
          value={draft.back}
          onChange={(text) => setDraft({ ...draft, back: text })}
        />
        <Button disabled={!ready} onPress={() => save(false)}>
          Save
        </Button>
        {draft.id === null && (
          <Button variant="text" disabled={!ready} onPress={() => save(true)}>
            Save and add another
          </Button>
        )}
      </Dialog>
    </Screen>
  );
}
