import {
  useState,
  useToday,
  navigate,
  Screen,
  Row,
  Card,
  Text,
  Button,
  Progress,
  Tabs,
  List,
  ListItem,
  Chart,
  Empty,
} from "graft";
import {
  categoryName,
  dayLabel,
  monthLabel,
  shiftMonth,
  total,
  useBudget,
  useCategories,
  useEntries,
  yen,
} from "../model";

export default function Main() {
  const today = useToday();
  const [entries, setEntries] = useEntries();
  const [categories] = useCategories();
  const [budget] = useBudget();
  const [offset, setOffset] = useState(0);
  const [tab, setTab] = useState("明細");

  const month = shiftMonth(today.slice(0, 7), offset);
  const shown = entries
    .filter((entry) => entry.date.startsWith(month))
    .sort((a, b) => b.date.localeCompare(a.date));
  const spent = total(shown);
  const breakdown = categories
    .map(({ id, name }) => ({ id, name, sum: total(shown.filter((entry) => entry.categoryId === id)) }))
    .filter((row) => row.sum > 0);

  return (
    <Screen
      title="家計簿"
      action={
        <Button icon="plus" onPress={() => navigate("Edit")}>
          支出を記録
        </Button>
      }
    >
      <Row justify="space-between">
        <Button variant="text" onPress={() => setOffset(offset - 1)}>
          前の月
        </Button>
        <Text variant="heading">{monthLabel(month)}</Text>
        <Button variant="text" onPress={() => setOffset(offset + 1)}>
          次の月
        </Button>
      </Row>
      <Card title="支出の合計">
        <Text variant="display">{yen(spent)}</Text>
        {budget !== null && budget > 0 && (
          <Progress
            value={Math.min(1, spent / budget)}
            color={spent > budget ? "danger" : "accent"}
            label={spent > budget ? `予算を${yen(spent - budget)}超過` : `予算の残り ${yen(budget - spent)}`}
          />
        )}
      </Card>
      <Row>
        <Button variant="secondary" onPress={() => navigate("Import")}>
          明細を貼り付け
        </Button>
        <Button variant="secondary" onPress={() => navigate("Settings")}>
          予算と費目
        </Button>
      </Row>
      <Tabs tabs={["明細", "内訳"]} value={tab} onChange={setTab} />
      {shown.length === 0 && <Empty icon="receipt" title="この月の支出はありません" />}
      {tab === "明細" && (
        <List>
          {shown.map((entry) => (
            <ListItem
              key={entry.id}
              title={entry.memo}
              subtitle={`${dayLabel(entry.date)}・${categoryName(categories, entry.categoryId)}`}
              trailing={yen(entry.amount)}
              onPress={() => navigate("Edit", { id: entry.id })}
              onDelete={() => setEntries((all) => all.filter((other) => other.id !== entry.id))}
            />
          ))}
        </List>
      )}
      {tab === "内訳" && breakdown.length > 0 && (
        <Card title="費目別">
          <Chart kind="pie" data={breakdown.map((row) => ({ label: row.name, value: row.sum }))} />
          {breakdown.map((row) => (
            <ListItem
              key={row.id}
              title={row.name}
              subtitle={`${Math.round((row.sum / spent) * 100)}%`}
              trailing={yen(row.sum)}
            />
          ))}
        </Card>
      )}
    </Screen>
  );
}
