import {
  useState,
  navigate,
  toast,
  Screen,
  Row,
  Text,
  TextField,
  Button,
  List,
  ListItem,
  Empty,
  Dialog,
} from "graft";
import { decks, cards, MIN_CARDS, addPairs, type Pair } from "../data";

type Draft = Pair & { id?: string };

export default function Deck({ id }: { id: string }) {
  const deck = decks.get(id);
  const [draft, setDraft] = useState<Draft | null>(null);
  const [newName, setNewName] = useState<string | null>(null);
  if (!deck)
    return (
      <Screen title="Deck">
        <Empty icon="globe" title="This deck was deleted" />
      </Screen>
    );
  const rows = cards.query({ where: { deckId: id }, orderBy: "country" });
  const ready = rows.length >= MIN_CARDS;

  function saveCard() {
    if (!draft) return;
    const pair = { country: draft.country.trim(), capital: draft.capital.trim() };
    if (draft.id) cards.update(draft.id, pair);
    else if (addPairs(id, [pair]) === 0) toast(`${pair.country} is already in this deck`);
    setDraft(null);
  }
  function rename() {
    if (newName?.trim()) decks.update(id, { name: newName.trim() });
    setNewName(null);
  }

  return (
    <Screen
      title={deck.name}
      action={
        <Button icon="play" disabled={!ready} onPress={() => navigate("Quiz", { deckId: id })}>
          Start quiz
        </Button>
      }
    >
      <Row wrap>
        <Button variant="secondary" onPress={() => setDraft({ country: "", capital: "" })}>
          Add country
        </Button>
        <Button variant="secondary" onPress={() => navigate("Paste", { deckId: id })}>
          Paste several
        </Button>
        <Button variant="text" onPress={() => setNewName(deck.name)}>
          Rename
        </Button>
      </Row>
      {!ready && <Text color="muted">A quiz needs at least {MIN_CARDS} countries.</Text>}
      {rows.length === 0 && <Empty icon="map" title="No countries yet" />}
      <List
        items={rows}
        render={(card) => (
          <ListItem
            title={card.country}
            subtitle={card.capital}
            trailing={
              card.right + card.wrong > 0 ? `${card.right} of ${card.right + card.wrong} right` : "New"
            }
            onPress={() => setDraft({ id: card.id, country: card.country, capital: card.capital })}
            onDelete={() => cards.remove(card.id)}
          />
        )}
      />
      <Dialog
        open={draft !== null}
        title={draft?.id ? "Edit country" : "New country"}
        onClose={() => setDraft(null)}
      >
        <TextField
          label="Country"
          placeholder="Japan"
          value={draft?.country ?? ""}
          onChange={(country) => setDraft((old) => old && { ...old, country })}
        />
        <TextField
          label="Capital"
          placeholder="Tokyo"
          value={draft?.capital ?? ""}
          onChange={(capital) => setDraft((old) => old && { ...old, capital })}
        />
        <Button disabled={!draft?.country.trim() || !draft.capital.trim()} onPress={saveCard}>
          Save
        </Button>
      </Dialog>
      <Dialog open={newName !== null} title="Rename deck" onClose={() => setNewName(null)}>
        <TextField label="Deck name" value={newName ?? ""} onChange={setNewName} onSubmit={rename} />
        <Button onPress={rename}>Save name</Button>
      </Dialog>
    </Screen>
  );
}
