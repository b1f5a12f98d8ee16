import { Screen, Card, Text, Chart, Table, Empty } from "graft";
import { monthlyTotals, yen } from "../data";

function monthText(month: string): string {
  return `${month.slice(0, 4)}年${Number(month.slice(5))}月`;
}

export default function Report() {
  const months = monthlyTotals();
  if (months.length === 0)
    return (
      <Screen title="月別レポート">
        <Empty icon="calendar" title="まだ記録がありません" />
      </Screen>
    );
  const average = months.reduce((sum, m) => sum + m.total, 0) / months.length;
  return (
    <Screen title="月別レポート">
      <Card title="記録のある月の平均">
        <Text variant="display">{yen(average)}</Text>
      </Card>
      <Chart
        kind="bar"
        data={months.slice(-12).map((m) => ({ label: monthText(m.month), value: m.total }))}
      />
      <Table
        columns={[
          { key: "month", title: "月" },
          { key: "total", title: "貯金額" },
        ]}
        rows={months.map((m) => ({ month: monthText(m.month), total: yen(m.total) })).reverse()}
      />
    </Screen>
  );
}
