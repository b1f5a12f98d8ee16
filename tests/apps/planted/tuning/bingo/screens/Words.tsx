import {
  useStored,
  navigate,
  confirm,
  Screen,
  Row,
  Switch,
  Text,
  Button,
  List,
  ListItem,
  Empty,
} from "graft";
import { lists, currentGame, startGame } from "../data";

export default function Words({ id }: { id: string }) {
  const [shuffle, setShuffle] = useStored<boolean>("shuffle", true);
  const list = lists.get(id);
  if (!list)
    return (
      <Screen title="Word list">
        <Empty title="This list was deleted" />
      </Screen>
    );
  const sizes = [3, 4, 5].filter((size) => size * size <= list.words.length);
  const play = async (size: number) => {
    if (currentGame() && !(await confirm("Drop the game in progress?"))) return;
    startGame(list, size, shuffle);
    navigate("Play");
  };
  return (
    <Screen
      title={list.name}
      action={
        <Button icon="pencil" onPress={() => navigate("ListForm", { id })}>
          Edit
        </Button>
      }
    >
      {sizes.length === 0 && <Text color="warning">{`Add ${9 - list.words.length} more to play.`}</Text>}
      <Row wrap>
        {sizes.map((size) => (
          <Button key={size} variant="primary" onPress={() => play(size)}>{`Play ${size}x${size}`}</Button>
        ))}
      </Row>
      <Switch label="Shuffle the card" value={shuffle} onChange={setShuffle} />
      <List
        items={list.words}
        render={(word) => (
          <ListItem
            key={word}
            title={word}
            onDelete={() => lists.update(id, { words: list.words.filter((other) => other !== word) })}
          />
        )}
      />
    </Screen>
  );
}
