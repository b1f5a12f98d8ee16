import {
  useState,
  useStored,
  navigate,
  Screen,
  Row,
  TextField,
  Stepper,
  Button,
  List,
  ListItem,
  Empty,
} from "graft";
import { decks, cards, results, STARTER, addPairs, parsePairs, percent, removeDeck } from "../data";

export default function Main() {
  const [name, setName] = useState("");
  const [length, setLength] = useStored("roundLength", 10);
  const rows = decks.query({ orderBy: "name" });

  function add() {
    if (!name.trim()) return;
    decks.add({ name: name.trim() });
    setName("");
  }
  function addStarter() {
    addPairs(decks.add({ name: "Europe" }), parsePairs(STARTER));
  }

  return (
    <Screen
      title="Capitals"
      action={
        <Button icon="history" onPress={() => navigate("Results")}>
          Past results
        </Button>
      }
    >
      <Row>
        <TextField grow label="New deck" placeholder="Asia" value={name} onChange={setName} onSubmit={add} />
        <Button onPress={add}>Add deck</Button>
      </Row>
      {rows.length === 0 && (
        <Empty icon="globe" title="No decks yet" message="Make your own, or start with a ready one.">
          <Button variant="secondary" onPress={addStarter}>
            Start with Europe
          </Button>
        </Empty>
      )}
      <List
        items={rows}
        render={(deck) => {
          const last = results
            .query({ where: { deckId: deck.id }, orderBy: "at", desc: true, limit: 1 })
            .at(0);
          const count = cards.count({ deckId: deck.id });
          return (
            <ListItem
              title={deck.name}
              subtitle={count === 1 ? "1 country" : `${count} countries`}
              trailing={last ? `Last: ${percent(last)}%` : ""}
              onPress={() => navigate("Deck", { id: deck.id })}
              onDelete={() => removeDeck(deck.id)}
            />
          );
        }}
      />
      <Stepper label="Questions in a round" min={2} max={30} value={length} onChange={setLength} />
    </Screen>
  );
}
