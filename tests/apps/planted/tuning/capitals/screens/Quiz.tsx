import { useState, back, store, Screen, Card, Text, Progress, Button, Empty } from "graft";
import { decks, cards, results, makeRound, type Pair } from "../data";

export default function Quiz({ deckId }: { deckId: string }) {
  const newRound = () => makeRound(deckId, Number(store.get("roundLength", 10)));
  const [questions, setQuestions] = useState(newRound);
  const [index, setIndex] = useState(0);
  const [picked, setPicked] = useState<string | null>(null);
  const [missed, setMissed] = useState<Pair[]>([]);
  const question = questions[index];
  const total = questions.length;
  const score = total - missed.length;

  function answer(option: string) {
    if (!question || picked !== null) return;
    setPicked(option);
    const correct = option === question.capital;
    if (!correct) setMissed([...missed, { country: question.country, capital: question.capital }]);
    const card = cards.get(question.cardId);
    if (card) cards.update(card.id, correct ? { right: card.right + 1 } : { wrong: card.wrong + 1 });
  }
  function next() {
    if (index + 1 === total) {
      results.add({
        deckId,
        deckName: decks.get(deckId)?.name ?? "Deck",
        at: Date.now(),
        score,
        total,
        missed,
      });
    }
    setPicked(null);
    setIndex(index + 1);
  }
  function again() {
    setQuestions(newRound());
    setMissed([]);
    setIndex(0);
  }

  if (total === 0)
    return (
      <Screen title="Quiz">
        <Empty icon="map" title="This deck is empty" />
      </Screen>
    );
  if (!question) {
    return (
      <Screen title="Round over">
        <Text variant="display" align="center">
          {score} / {total}
        </Text>
        <Card title={missed.length === 0 ? "All correct!" : "To practise"}>
          {missed.map((pair, position) => (
            <Text key={position}>
              {pair.country}: {pair.capital}
            </Text>
          ))}
        </Card>
        <Button onPress={again}>Play again</Button>
        <Button variant="secondary" onPress={() => back()}>
          Done
        </Button>
      </Screen>
    );
  }
  return (
    <Screen title="Quiz">
      <Progress value={index / total} label={`Question ${index + 1} of ${total}`} />
      <Text variant="title" align="center">
        What is the capital of {question.country}?
      </Text>
      {question.options.map((option) => (
        <Button key={option} variant="secondary" disabled={picked !== null} onPress={() => answer(option)}>
          {option}
        </Button>
      ))}
      {picked !== null && (
        <>
          <Text bold color={picked === question.capital ? "success" : "danger"}>
            {picked === question.capital ? "Correct!" : `No, it is ${question.capital}.`}
          </Text>
          <Button onPress={next}>{index + 1 === total ? "Finish" : "Next"}</Button>
        </>
      )}
    </Screen>
  );
}
