import { navigate, Screen, Card, Text, Button, List, ListItem, Empty } from "graft";
import { lists, currentGame } from "../data";

export default function Main() {
  const rows = lists.query({ orderBy: "name" });
  const game = currentGame();
  return (
    <Screen
      title="Word Bingo"
      action={
        <Button icon="plus" onPress={() => navigate("ListForm")}>
          New list
        </Button>
      }
    >
      {game && (
        <Card title="Continue game" onPress={() => navigate("Play")}>
          <Text>{`${game.listName}: ${game.marked.length} of ${game.cells.length} marked`}</Text>
        </Card>
      )}
      {rows.length === 0 && (
        <Empty icon="list" title="No word lists yet" message="Make a list of at least nine words." />
      )}
      <List
        items={rows}
        render={(list) => (
          <ListItem
            title={list.name}
            subtitle={`${list.words.length} words`}
            onPress={() => navigate("Words", { id: list.id })}
            onDelete={() => lists.remove(list.id)}
          />
        )}
      />
      <Button variant="text" icon="trophy" onPress={() => navigate("Results")}>
        Past results
      </Button>
    </Screen>
  );
}
