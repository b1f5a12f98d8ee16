import { navigate, Screen, Button, List, ListItem, Empty } from "graft";
import { dayLabel, expenses, outings, removeOuting, yen } from "../data";

export default function Main() {
  const rows = outings.query({ orderBy: "day", desc: true });
  return (
    <Screen
      title="割り勘"
      action={
        <Button icon="plus" onPress={() => navigate("OutingForm")}>
          おでかけを追加
        </Button>
      }
    >
      <Button variant="secondary" icon="users" onPress={() => navigate("Friends")}>
        友だち
      </Button>
      {rows.length === 0 && (
        <Empty icon="map-pin" title="おでかけはまだありません" message="まず友だちを登録しましょう。" />
      )}
      <List
        items={rows}
        render={(outing) => (
          <ListItem
            title={outing.title}
            subtitle={`${dayLabel(outing.day)}・${outing.memberIds.length}人`}
            trailing={yen(expenses.sum("amount", { outingId: outing.id }))}
            onPress={() => navigate("Outing", { id: outing.id })}
            onDelete={() => removeOuting(outing.id)}
          />
        )}
      />
    </Screen>
  );
}
