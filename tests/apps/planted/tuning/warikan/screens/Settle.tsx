import { confirm, share, Screen, Card, Text, Button, List, ListItem, Empty } from "graft";
import { nameOf, outings, repayments, yen } from "../data";
import { balances, transfers, type Transfer } from "../split";

const route = (t: Transfer) => `${nameOf(t.fromId)} → ${nameOf(t.toId)}`;

export default function Settle({ id }: { id: string }) {
  const outing = outings.get(id);
  if (!outing)
    return (
      <Screen>
        <Empty icon="map-pin" title="削除されました" />
      </Screen>
    );
  const rows = balances(id, outing.memberIds);
  const open = transfers(rows);
  const done = repayments.query({ where: { outingId: id } });
  const summary = [`${outing.title}の精算`, ...open.map((t) => `${route(t)} ${yen(t.amount)}`)].join("\n");

  async function markPaid(t: Transfer) {
    if (!(await confirm(`${route(t)} ${yen(t.amount)} を支払い済みにしますか？`))) return;
    repayments.add({ outingId: id, ...t });
  }

  return (
    <Screen title="精算">
      <Card title="収支">
        {rows.map((row) => (
          <Text key={row.id}>
            {nameOf(row.id)}：
            {row.amount === 0
              ? "貸し借りなし"
              : `${yen(Math.abs(row.amount))} ${row.amount > 0 ? "受け取る" : "支払う"}`}
          </Text>
        ))}
      </Card>
      {open.length === 0 && <Empty icon="check" title="残っている精算はありません" />}
      {open.map((t) => (
        <Card key={`${t.fromId}-${t.toId}`} title={route(t)}>
          <Text variant="title">{yen(t.amount)}</Text>
          <Button variant="secondary" onPress={() => markPaid(t)}>
            支払い済みにする
          </Button>
        </Card>
      ))}
      {open.length > 0 && (
        <Button icon="share" onPress={() => share({ text: summary })}>
          みんなに送る
        </Button>
      )}
      {done.length > 0 && <Text variant="heading">支払い済み</Text>}
      <List
        items={done}
        render={(r) => (
          <ListItem title={route(r)} trailing={yen(r.amount)} onDelete={() => repayments.remove(r.id)} />
        )}
      />
    </Screen>
  );
}
