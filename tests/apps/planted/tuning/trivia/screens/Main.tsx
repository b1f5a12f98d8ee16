import {
  useStored,
  navigate,
  confirm,
  Screen,
  Card,
  Text,
  Button,
  Switch,
  List,
  ListItem,
  Empty,
} from "graft";
import { LIVES, ranked, type Question, type Score } from "../quiz";

export default function Main() {
  const [questions] = useStored<Question[]>("questions", []);
  const [scores, setScores] = useStored<Score[]>("scores", []);
  const [shuffled, setShuffled] = useStored<boolean>("shuffled", false);

  async function clearScores() {
    if (await confirm("Clear all high scores?")) setScores([]);
  }

  return (
    <Screen title="Trivia">
      <Card>
        <Text>{`${questions.length} ${questions.length === 1 ? "question" : "questions"}, ${LIVES} lives`}</Text>
        <Switch label="Shuffle questions" value={shuffled} onChange={setShuffled} />
        <Button icon="play" disabled={questions.length === 0} onPress={() => navigate("Play")}>
          Play
        </Button>
        <Button variant="secondary" onPress={() => navigate("Questions")}>
          Questions
        </Button>
      </Card>
      <Text variant="heading">High scores</Text>
      {scores.length === 0 && <Empty icon="trophy" title="No scores yet" />}
      <List>
        {ranked(scores).map((score, place) => (
          <ListItem
            key={score.id}
            title={`${place + 1}. ${score.player}`}
            subtitle={new Date(score.day + "T12:00").toLocaleDateString()}
            trailing={`${score.points} points`}
          />
        ))}
      </List>
      {scores.length > 0 && (
        <Button variant="text" onPress={clearScores}>
          Clear scores
        </Button>
      )}
    </Screen>
  );
}
