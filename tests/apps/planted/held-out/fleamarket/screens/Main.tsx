import { useState, useToday, navigate, Screen, Row, Text, Tabs, Button, List, ListItem, Empty } from "graft";
import { items, sales, money, dayLabel, ownerName, undoSale } from "../data";

export default function Main() {
  const today = useToday();
  const [tab, setTab] = useState("For sale");
  const stock = items.query({ where: { sold: false }, orderBy: "name" });
  const sold = sales.query({ orderBy: "day", desc: true });
  return (
    <Screen
      title="Flea market"
      action={
        <Button icon="plus" onPress={() => navigate("Item")}>
          Add thing
        </Button>
      }
    >
      <Text variant="title">Today: {money(sales.sum("amount", { day: today }))}</Text>
      <Row wrap>
        <Button variant="secondary" onPress={() => navigate("Owners")}>
          Owners
        </Button>
        <Button variant="secondary" onPress={() => navigate("Takings")}>
          Takings
        </Button>
        <Button variant="secondary" onPress={() => navigate("Paste")}>
          Paste a list
        </Button>
      </Row>
      <Tabs tabs={["For sale", "Sold"]} value={tab} onChange={(value) => setTab(String(value))} />
      {tab === "For sale" && stock.length === 0 && <Empty icon="tag" title="Nothing on the table" />}
      {tab === "Sold" && sold.length === 0 && <Empty icon="coins" title="No sales" />}
      {tab === "For sale" ? (
        <List
          items={stock}
          render={(item) => (
            <ListItem
              title={item.name}
              subtitle={ownerName(item.ownerId)}
              trailing={money(item.price)}
              onPress={() => navigate("Sell", { id: item.id })}
              onDelete={() => items.remove(item.id)}
            />
          )}
        />
      ) : (
        <List
          items={sold}
          render={(sale) => (
            <ListItem
              title={sale.name}
              subtitle={`${dayLabel(sale.day)}, ${sale.payment}, ${ownerName(sale.ownerId)}`}
              trailing={money(sale.amount)}
              onDelete={() => undoSale(sale.id)}
            />
          )}
        />
      )}
    </Screen>
  );
}
