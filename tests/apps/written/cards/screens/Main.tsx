import {
  store,
  useState,
  useStored,
  navigate,
  confirm,
  toast,
  Screen,
  Row,
  TextField,
  Button,
  List,
  ListItem,
  Empty,
} from "graft";
import { cardCount, getDecks } from "../model";
import type { Deck } from "../model";

export default function Main() {
  const [decks, setDecks] = useStored<Deck[]>("decks", []);
  const [name, setName] = useState("");

  function add() {
    const text = name.trim();
    if (!text) return;
    if (decks.some((deck) => deck.name.toLowerCase() === text.toLowerCase())) {
      toast("You already have a deck with that name.");
      return;
    }
    setDecks([...decks, { id: crypto.randomUUID(), name: text, cards: [] }]);
    setName("");
  }

  async function remove(deck: Deck) {
    if (!(await confirm(`Delete "${deck.name}" and its ${cardCount(deck.cards.length)}?`))) return;
    store.set(
      "decks",
      getDecks().filter((other) => other.id !== deck.id),
    );
  }

  return (
    <Screen title="Flash cards">
      <Row>
        <TextField
          grow
          label="New deck"
          placeholder="Spanish"
          value={name}
          onChange={setName}
          onSubmit={add}
        />
        <Button onPress={add}>Create</Button>
      </Row>
      {decks.length === 0 && (
        <Empty icon="layers" title="No decks yet" message="Make a deck for each thing you are learning." />
      )}
      <List>
        {decks.map((deck) => {
          const missed = deck.cards.filter((card) => card.missed).length;
          return (
            <ListItem
              key={deck.id}
              icon="layers"
              title={deck.name}
              subtitle={cardCount(deck.cards.length) + (missed > 0 ? `, ${missed} to practise` : "")}
              onPress={() => navigate("Cards", { id: deck.id })}
              onDelete={() => remove(deck)}
            />
          );
        })}
      </List>
    </Screen>
  );
}
