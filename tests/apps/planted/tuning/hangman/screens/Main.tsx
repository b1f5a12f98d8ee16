import { useStored, navigate, confirm, Screen, Row, Card, Text, Button, List, ListItem, Empty } from "graft";
import { masked, newGame, status } from "../game";
import type { Game, Result, WordList } from "../game";

export default function Main() {
  const [lists, setLists] = useStored<WordList[]>("lists", []);
  const [results] = useStored<Result[]>("results", []);
  const [game, setGame] = useStored<Game | null>("game", null);
  const unfinished = game && status(game) === "playing" ? game : null;

  async function play(list: WordList) {
    if (unfinished?.guesses.length && !(await confirm("Give up the current word?"))) return;
    setGame(newGame(list, results));
    navigate("Play");
  }

  return (
    <Screen
      title="Hangman"
      action={
        <Button icon="plus" onPress={() => navigate("EditList")}>
          New list
        </Button>
      }
    >
      {unfinished && (
        <Card title="Game in progress">
          <Text variant="title">{masked(unfinished)}</Text>
          <Button onPress={() => navigate("Play")}>Continue</Button>
        </Card>
      )}
      {lists.length === 0 && (
        <Empty icon="whole-word" title="No word lists" message="Paste some words to play." />
      )}
      <List>
        {lists.map((list) => (
          <ListItem
            key={list.id}
            title={list.name}
            subtitle={`${list.entries.length} ${list.entries.length === 1 ? "word" : "words"}`}
            trailing={
              <Button
                variant="text"
                icon="pencil"
                a11yLabel={`Edit ${list.name}`}
                onPress={() => navigate("EditList", { id: list.id })}
              />
            }
            onPress={() => play(list)}
            onDelete={() => setLists((all) => all.filter((other) => other.id !== list.id))}
          />
        ))}
      </List>
      <Row justify="space-between">
        <Text bold>Total score: {results.reduce((sum, result) => sum + result.points, 0)}</Text>
        <Button variant="secondary" onPress={() => navigate("History")}>
          History
        </Button>
      </Row>
    </Screen>
  );
}
