import {
  useToday,
  navigate,
  back,
  confirm,
  Screen,
  Card,
  Row,
  Text,
  Button,
  Progress,
  List,
  ListItem,
  Empty,
} from "graft";
import { goals, deposits, savedFor, ratio, yen, dayText, paceText } from "../data";

export default function Goal({ id }: { id: string }) {
  const today = useToday();
  const goal = goals.get(id);
  if (!goal)
    return (
      <Screen title="目標">
        <Empty icon="piggy-bank" title="この目標は削除されました" />
      </Screen>
    );
  const rows = deposits.query({ where: { goalId: id }, orderBy: "day", desc: true });
  const saved = savedFor(id);
  const left = goal.target - saved;
  async function remove() {
    if (!(await confirm("この目標と記録をすべて削除しますか？"))) return;
    for (const d of [...rows]) deposits.remove(d.id);
    goals.remove(id);
    back();
  }
  return (
    <Screen
      title={goal.name}
      action={
        <Button icon="plus" onPress={() => navigate("Deposit", { goalId: id })}>
          入金する
        </Button>
      }
    >
      <Card>
        <Progress ring value={ratio(saved, goal.target)} label={`${yen(saved)} / ${yen(goal.target)}`} />
        {left > 0 ? (
          <Text variant="heading">{`あと${yen(left)}`}</Text>
        ) : (
          <Text variant="heading" color="success">
            目標達成！おめでとうございます
          </Text>
        )}
        {goal.deadline && <Text color="muted">{`期限：${dayText(goal.deadline)}`}</Text>}
        {goal.deadline && left > 0 && <Text>{paceText(left, goal.deadline, today)}</Text>}
      </Card>
      <Row wrap>
        <Button variant="secondary" onPress={() => navigate("Paste", { goalId: id })}>
          まとめて入力
        </Button>
        <Button variant="secondary" onPress={() => navigate("GoalForm", { id })}>
          編集
        </Button>
        <Button variant="danger" onPress={remove}>
          削除
        </Button>
      </Row>
      {rows.length === 0 && <Empty icon="coins" title="まだ記録がありません" />}
      <List
        items={rows}
        render={(d) => (
          <ListItem
            title={d.memo || (d.amount < 0 ? "引き出し" : "入金")}
            subtitle={dayText(d.day)}
            trailing={yen(d.amount)}
            onPress={() => navigate("Deposit", { goalId: id, id: d.id })}
            onDelete={() => deposits.remove(d.id)}
          />
        )}
      />
    </Screen>
  );
}
