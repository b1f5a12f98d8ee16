import {
  useStored,
  useToday,
  navigate,
  Screen,
  Card,
  Text,
  Progress,
  Stepper,
  Button,
  List,
  ListItem,
  Empty,
} from "graft";
import { words, rounds, addDays, LEVELS } from "../data";

export default function Main() {
  const today = useToday();
  const [size, setSize] = useStored("size", 10);
  const total = words.count();
  const due = words.count({ due: { lt: addDays(today, 1) } });
  const mastered = words.count({ level: LEVELS.length - 1 });
  return (
    <Screen title="漢字ドリル">
      {total === 0 ? (
        <Empty icon="languages" title="漢字がまだありません" message="単語帳に追加すると練習できます。" />
      ) : (
        <Card title="今日の練習">
          <Text variant="title">{due > 0 ? `復習する漢字：${due}語` : "今日の復習は終わりました"}</Text>
          <Progress label={`習得済み ${mastered} / ${total}語`} value={mastered / total} />
          <Stepper label="問題数" min={1} max={50} value={size} onChange={setSize} />
          <Button onPress={() => navigate("Drill", { size })}>練習を始める</Button>
        </Card>
      )}
      <List>
        <ListItem icon="book-open" title="単語帳" trailing={`${total}語`} onPress={() => navigate("Words")} />
        <ListItem
          icon="history"
          title="成績"
          trailing={`${rounds.count()}回`}
          onPress={() => navigate("History")}
        />
      </List>
    </Screen>
  );
}
