import {
  useState,
  store,
  navigate,
  confirm,
  Screen,
  Card,
  Text,
  Stepper,
  Chips,
  Button,
  List,
  ListItem,
} from "graft";
import { teams, prompts, results, categories, getSettings } from "../data";
import { getGame, startGame } from "../game";

export default function Main() {
  const [chosen, setChosen] = useState<string[]>([]);
  const settings = getSettings();
  const game = getGame();
  const running = game !== null && !game.over;
  const all = categories();
  const picked = chosen.filter((category) => all.includes(category));
  const cards = [...prompts.query({ where: { category: { in: picked.length > 0 ? picked : all } } })];
  const ready = teams.count() >= 2 && cards.length > 0;
  async function start() {
    if (running && !(await confirm("Give up the game in progress?"))) return;
    startGame(cards.map((card) => card.text));
    navigate("Play");
  }
  return (
    <Screen
      title="Charades"
      action={
        <Button disabled={!ready} onPress={start}>
          New game
        </Button>
      }
    >
      {running && (
        <Button icon="play" onPress={() => navigate("Play")}>
          Resume game
        </Button>
      )}
      <List>
        <ListItem
          icon="users"
          title="Teams"
          trailing={String(teams.count())}
          onPress={() => navigate("Teams")}
        />
        <ListItem
          icon="scroll-text"
          title="Prompts"
          trailing={String(prompts.count())}
          onPress={() => navigate("Prompts")}
        />
        <ListItem
          icon="trophy"
          title="Past games"
          trailing={String(results.count())}
          onPress={() => navigate("History")}
        />
      </List>
      <Card title="Next game">
        <Stepper
          label="Rounds"
          min={1}
          max={10}
          value={settings.rounds}
          onChange={(rounds) => store.set("settings", { ...settings, rounds })}
        />
        <Stepper
          label="Seconds a turn"
          min={15}
          max={180}
          step={15}
          value={settings.seconds}
          onChange={(seconds) => store.set("settings", { ...settings, seconds })}
        />
        {all.length > 1 && (
          <Chips
            label="Only these categories"
            options={all}
            value={picked}
            onChange={(values) => setChosen(values.map(String))}
          />
        )}
        <Text color="muted">
          {ready ? `Prompts in the deck: ${cards.length}` : "You need two teams and some prompts."}
        </Text>
      </Card>
    </Screen>
  );
}
