import {
  useState,
  useStored,
  useToday,
  toast,
  Screen,
  Row,
  TextField,
  Button,
  List,
  ListItem,
  Empty,
} from "graft";
import { games, hasDuplicates } from "../data";
import Game from "./Game";

export default function NewGame() {
  const today = useToday();
  const [names, setNames] = useStored<string[]>("players", []);
  const [name, setName] = useState("");
  const [started, setStarted] = useState<string | null>(null);

  function add() {
    const trimmed = name.trim();
    if (!trimmed) return;
    if (hasDuplicates([...names, trimmed])) return toast(`${trimmed} is already playing`);
    setNames((old) => [...old, trimmed]);
    setName("");
  }

  function start() {
    const players = names.map((player) => ({ name: player, scores: {} }));
    setStarted(games.add({ day: today, created: Date.now(), finished: false, players }));
  }

  // The card takes this screen's place, so that going back leads to the list of games.
  if (started) return <Game id={started} />;
  return (
    <Screen
      title="Who is playing?"
      action={
        <Button disabled={names.length === 0} onPress={start}>
          Start
        </Button>
      }
    >
      <Row>
        <TextField grow label="Player" placeholder="Sam" value={name} onChange={setName} onSubmit={add} />
        <Button onPress={add}>Add</Button>
      </Row>
      {names.length === 0 && <Empty icon="users" title="Add the players in their order of play" />}
      <List
        items={names}
        render={(player) => (
          <ListItem
            icon="user"
            title={player}
            onDelete={() => setNames((old) => old.filter((other) => other !== player))}
          />
        )}
      />
    </Screen>
  );
}
