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
import { wines, wineTitle, readiness, money } from "../data";

const TABS = ["In stock", "Drink soon", "Finished"];

export default function Main() {
  const year = Number(useToday().slice(0, 4));
  const [tab, setTab] = useState("In stock");
  const [search, setSearch] = useState("");
  const stocked = [...wines.query({ where: { stock: { gte: 1 } } })];
  const worth = stocked.reduce((sum, wine) => sum + wine.stock * (wine.price ?? 0), 0);
  const matches = [...wines.query({ search: search.trim() || undefined, orderBy: "name" })];
  const rows = matches.filter((wine) => {
    if (tab === "Finished") return wine.stock === 0;
    if (tab === "Drink soon") return wine.stock > 0 && wine.until !== null && wine.until <= year + 1;
    return wine.stock > 0;
  });
  return (
    <Screen
      title="Cellar"
      action={
        <Button icon="plus" onPress={() => navigate("Edit")}>
          Add bottles
        </Button>
      }
    >
      <Text variant="heading">{`Bottles: ${wines.sum("stock")} · worth ${money(worth)}`}</Text>
      <Row>
        <Button variant="secondary" onPress={() => navigate("Import")}>
          Paste a list
        </Button>
        <Button variant="secondary" onPress={() => navigate("Journal")}>
          Journal
        </Button>
      </Row>
      <TextField label="Search" value={search} onChange={setSearch} />
      <Tabs tabs={TABS} value={tab} onChange={(value) => setTab(String(value))} />
      {rows.length === 0 && <Empty icon="wine" title="Nothing here" />}
      <List
        items={rows}
        render={(wine) => (
          <ListItem
            title={wineTitle(wine)}
            subtitle={`${wine.kind} · ${readiness(wine, year)}`}
            trailing={`${wine.stock}×`}
            onPress={() => navigate("Detail", { id: wine.id })}
            onDelete={() => wines.remove(wine.id)}
          />
        )}
      />
    </Screen>
  );
}
