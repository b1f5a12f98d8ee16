import { useState, navigate, Screen, Tabs, Button, List, ListItem, Empty } from "graft";
import { shoeKm, shoes } from "../data";
import { formatKm } from "../format";

export default function Shoes() {
  const [tab, setTab] = useState("In use");
  const rows = shoes.query({ where: { retired: tab === "Retired" }, orderBy: "name" });
  return (
    <Screen
      title="Shoes"
      action={
        <Button icon="plus" onPress={() => navigate("EditShoe")}>
          Add shoe
        </Button>
      }
    >
      <Tabs tabs={["In use", "Retired"]} value={tab} onChange={setTab} />
      {rows.length === 0 && <Empty icon="footprints" title="No shoes here" />}
      <List
        items={rows}
        render={(shoe) => {
          const left = shoe.limitKm - shoeKm(shoe);
          return (
            <ListItem
              title={shoe.name}
              subtitle={left > 0 ? `${formatKm(left)} left` : "Worn out"}
              trailing={formatKm(shoeKm(shoe))}
              onPress={() => navigate("EditShoe", { id: shoe.id })}
              onDelete={() => shoes.remove(shoe.id)}
            />
          );
        }}
      />
    </Screen>
  );
}
