import { useState, useToday, navigate, Screen, Tabs, Row, Button, List, ListItem, Empty } from "graft";
import { beds, sowings, daysLeft, removeBed, status } from "../data";

export default function Main() {
  const [tab, setTab] = useState("Beds");
  const today = useToday();
  const rows = beds.query({ orderBy: "name" });
  const growing = [...sowings.query({ where: { cleared: false } })].sort(
    (a, b) => daysLeft(a, today) - daysLeft(b, today),
  );
  return (
    <Screen
      title="Allotment"
      action={
        <Button icon="plus" onPress={() => navigate("EditBed")}>
          New bed
        </Button>
      }
    >
      <Row>
        <Button variant="secondary" onPress={() => navigate("Paste")}>
          Paste a plan
        </Button>
        <Button variant="secondary" onPress={() => navigate("Season")}>
          Season totals
        </Button>
      </Row>
      <Tabs tabs={["Beds", "Growing"]} value={tab} onChange={(value) => setTab(String(value))} />
      {tab === "Beds" && rows.length === 0 && (
        <Empty icon="sprout" title="No beds yet" message="Add a bed, or paste your sowing plan." />
      )}
      {tab === "Beds" && (
        <List
          items={rows}
          render={(bed) => (
            <ListItem
              title={bed.name}
              subtitle={`${sowings.count({ bedId: bed.id, cleared: false })} growing`}
              trailing={bed.area ? `${bed.area} m²` : ""}
              onPress={() => navigate("Bed", { id: bed.id })}
              onDelete={() => removeBed(bed.id)}
            />
          )}
        />
      )}
      {tab === "Growing" && growing.length === 0 && <Empty icon="sprout" title="Nothing is growing" />}
      {tab === "Growing" && (
        <List
          items={growing}
          render={(sowing) => (
            <ListItem
              title={sowing.crop}
              subtitle={beds.get(sowing.bedId)?.name}
              trailing={status(sowing, today)}
              onPress={() => navigate("Sowing", { id: sowing.id })}
            />
          )}
        />
      )}
    </Screen>
  );
}
