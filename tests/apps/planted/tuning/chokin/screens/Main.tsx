import { navigate, useStored, Screen, Card, Text, Button, Switch, List, ListItem, Empty } from "graft";
import { goals, deposits, kindOf, ratio, savedFor, yen } from "../data";

export default function Main() {
  const [hideDone, setHideDone] = useStored("hideDone", false);
  const all = goals.query({ orderBy: "name" }).map((g) => ({ ...g, saved: savedFor(g.id) }));
  const rows = all.filter((g) => !hideDone || g.saved < g.target);
  return (
    <Screen
      title="貯金目標"
      action={
        <Button icon="plus" onPress={() => navigate("GoalForm")}>
          目標を追加
        </Button>
      }
    >
      <Card title="貯金の合計">
        <Text variant="display">{yen(deposits.sum("amount"))}</Text>
        <Button variant="text" onPress={() => navigate("Report")}>
          月別レポート
        </Button>
      </Card>
      <Switch label="達成済みを隠す" value={hideDone} onChange={setHideDone} />
      {rows.length === 0 && <Empty icon="piggy-bank" title="表示する目標がありません" />}
      <List
        items={rows}
        render={(g) => (
          <ListItem
            icon={kindOf(g.kind).icon}
            title={g.name}
            subtitle={`${kindOf(g.kind).label}・${yen(g.saved)} / ${yen(g.target)}`}
            trailing={g.saved >= g.target ? "達成" : `${Math.floor(ratio(g.saved, g.target) * 100)}%`}
            onPress={() => navigate("Goal", { id: g.id })}
          />
        )}
      />
    </Screen>
  );
}
