import {
  useState,
  useToday,
  back,
  confirm,
  Screen,
  Card,
  Row,
  Text,
  TextField,
  Button,
  List,
  ListItem,
  Empty,
} from "graft";
import { words, currentGame, remaining, play, dropOut, saveGame, hints } from "../data";
import { toHiragana, isReading } from "../kana";

export default function Game() {
  const today = useToday();
  const [input, setInput] = useState("");
  const [message, setMessage] = useState("");
  const game = currentGame();
  if (!game)
    return (
      <Screen title="ゲーム">
        <Empty icon="link" title="ゲームはまだ始まっていません" />
      </Screen>
    );
  const left = remaining(game);
  const seat = game.seats[game.turn]!;
  const answer = () => {
    const text = input.trim();
    const reading = words.query({ where: { text } }).at(0)?.reading ?? toHiragana(text);
    if (!isReading(reading)) return setMessage("かなで書くか、単語帳にあることばを入力してください");
    if (!reading.startsWith(game.next)) return setMessage(`「${game.next}」で始まることばにしてください`);
    if (game.moves.some((move) => move.reading === reading)) return setMessage("そのことばはもう出ました");
    const after = play(game, text, reading);
    saveGame(after, today);
    setMessage(remaining(after).length < left.length ? `「ん」がついたので${seat.name}さんは脱落です` : "");
    setInput("");
  };
  const showHint = () => {
    const word = hints(game)[0];
    setMessage(word ? `ヒント：${word.text}（${word.reading}）` : "単語帳に使えることばがありません");
  };
  const giveUp = async () => {
    if (!(await confirm(`${seat.name}さん、降参しますか？`))) return;
    saveGame(dropOut(game), today);
    setMessage("");
    setInput("");
  };
  return (
    <Screen title="ゲーム" keepAwake>
      {left.length > 1 ? (
        <Card title={`${seat.name}さんの番`}>
          <Text variant="display" align="center">{`「${game.next}」`}</Text>
          <TextField label="ことば" value={input} onChange={setInput} onSubmit={answer} />
          <Row>
            <Button grow onPress={answer}>
              答える
            </Button>
            <Button variant="secondary" onPress={showHint}>
              ヒント
            </Button>
            <Button variant="danger" onPress={giveUp}>
              降参
            </Button>
          </Row>
          <Text variant="caption">{`残り：${left.map((s) => s.name).join("、")}`}</Text>
        </Card>
      ) : (
        <Card title="ゲーム終了">
          <Text variant="title">{`${left[0]!.name}さんの勝ち！`}</Text>
          <Text>{`${game.moves.length}語つながりました`}</Text>
          <Button onPress={() => back()}>ホームへ</Button>
        </Card>
      )}
      {message !== "" && <Text color="warning">{message}</Text>}
      <List
        items={[...game.moves].reverse()}
        render={(move) => <ListItem title={move.text} subtitle={move.reading} trailing={move.by} />}
      />
    </Screen>
  );
}
