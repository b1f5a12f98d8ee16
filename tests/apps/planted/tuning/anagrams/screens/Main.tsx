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
import { lists, words, bestScore, removeList } from "../data";

export default function Main() {
  const [name, setName] = useState("");
  const [length, setLength] = useStored("roundLength", 5);
  const rows = lists.query({ orderBy: "name" });
  function create() {
    if (!name.trim()) return;
    const id = lists.add({ name: name.trim() });
    setName("");
    navigate("Words", { id });
  }
  return (
    <Screen
      title="Anagrams"
      action={
        <Button icon="trophy" onPress={() => navigate("Scores")}>
          Best scores
        </Button>
      }
    >
      <Row>
        <TextField
          grow
          label="New list"
          placeholder="Animals"
          value={name}
          onChange={setName}
          onSubmit={create}
        />
        <Button onPress={create}>Create</Button>
      </Row>
      {rows.length === 0 && (
        <Empty icon="shuffle" title="No word lists yet" message="Create one, then paste its words." />
      )}
      <List
        items={rows}
        render={(list) => {
          const best = bestScore(list.id);
          return (
            <ListItem
              title={list.name}
              subtitle={`Words: ${words.count({ listId: list.id })}`}
              trailing={best ? `Best ${best.points}` : "Not played"}
              onPress={() => navigate("Words", { id: list.id })}
              onDelete={() => removeList(list.id)}
            />
          );
        }}
      />
      <Stepper label="Words in a round" min={1} max={20} value={length} onChange={setLength} />
    </Screen>
  );
}
