import { navigate, Screen, Card, Text, Row, Button, List, ListItem, Empty } from "graft";
import { dayLabel, expenses, nameOf, outings, yen } from "../data";

export default function Outing({ id }: { id: string }) {
  const outing = outings.get(id);
  if (!outing)
    return (
      <Screen>
        <Empty icon="map-pin" title="削除されました" />
      </Screen>
    );
  const rows = expenses.query({ where: { outingId: id } });
  return (
    <Screen
      title={outing.title}
      action={
        <Button icon="plus" onPress={() => navigate("ExpenseForm", { outingId: id })}>
          支払いを追加
        </Button>
      }
    >
      <Card title={dayLabel(outing.day)}>
        <Text variant="display">{yen(expenses.sum("amount", { outingId: id }))}</Text>
        <Text color="muted">{outing.memberIds.map(nameOf).join("、")}</Text>
      </Card>
      <Row wrap>
        <Button onPress={() => navigate("Settle", { id })}>精算</Button>
        <Button variant="secondary" onPress={() => navigate("Paste", { id })}>
          まとめて入力
        </Button>
        <Button variant="text" onPress={() => navigate("OutingForm", { id })}>
          編集
        </Button>
      </Row>
      {rows.length === 0 && <Empty icon="receipt" title="支払いはまだありません" />}
      <List
        items={rows}
        render={(e) => (
          <ListItem
            title={e.title}
            subtitle={`${nameOf(e.payerId)}が立て替え・${e.shareIds.length}人分`}
            trailing={yen(e.amount)}
            onPress={() => navigate("ExpenseForm", { outingId: id, id: e.id })}
            onDelete={() => expenses.remove(e.id)}
          />
        )}
      />
    </Screen>
  );
}
