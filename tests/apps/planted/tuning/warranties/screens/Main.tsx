import {
  useState,
  useToday,
  navigate,
  Screen,
  Row,
  Tabs,
  Text,
  TextField,
  Button,
  List,
  ListItem,
  Empty,
} from "graft";
import { purchases, removePurchase, money, SOON_DAYS } from "../data";
import { daysBetween, endOf, showDay, timeLeft } from "../dates";

export default function Main() {
  const today = useToday();
  const [tab, setTab] = useState("Covered");
  const [search, setSearch] = useState("");
  const rows = purchases
    .query(search.trim() ? { search: search.trim() } : {})
    .map((p) => ({ ...p, left: daysBetween(today, endOf(p)) }))
    .filter((p) => (tab === "Expired" ? p.left < 0 : p.left >= 0))
    .sort((a, b) => Math.abs(a.left) - Math.abs(b.left));
  const worth = rows.reduce((sum, p) => sum + (p.price ?? 0), 0);
  return (
    <Screen
      title="Warranties"
      action={
        <Button icon="plus" onPress={() => navigate("Edit")}>
          Add purchase
        </Button>
      }
    >
      <Row>
        <TextField grow label="Search" value={search} onChange={setSearch} />
        <Button variant="secondary" onPress={() => navigate("Paste")}>
          Paste a list
        </Button>
      </Row>
      <Tabs tabs={["Covered", "Expired"]} value={tab} onChange={(t) => setTab(String(t))} />
      {rows.length === 0 ? (
        <Empty icon="receipt" title={search ? "Nothing matches" : "No purchases here"} />
      ) : (
        <Text color="muted">{`${rows.length} in this list, bought for ${money(worth)}`}</Text>
      )}
      <List
        items={rows}
        render={(p) => (
          <ListItem
            title={p.name}
            subtitle={`${p.category}, until ${showDay(endOf(p))}`}
            trailing={timeLeft(p.left)}
            icon={p.left < 0 ? "shield-off" : p.left <= SOON_DAYS ? "shield-alert" : "shield-check"}
            onPress={() => navigate("Detail", { id: p.id })}
            onDelete={() => removePurchase(p.id)}
          />
        )}
      />
    </Screen>
  );
}
