import { useToday, navigate, Screen, Button, List, ListItem, Empty } from "graft";
import { daysBetween, formatKg, harvests, hives, lastInspection } from "../data";

export default function Main() {
  const today = useToday();
  const rows = hives.query({ orderBy: "name" });
  function status(hiveId: string) {
    const last = lastInspection(hiveId);
    if (!last) return "noch keine Durchsicht";
    const days = daysBetween(last.day, today);
    return days === 0
      ? "heute durchgesehen"
      : days === 1
        ? "gestern durchgesehen"
        : `vor ${days} Tagen durchgesehen`;
  }
  return (
    <Screen
      title="Meine Völker"
      action={
        <Button icon="plus" onPress={() => navigate("EditHive")}>
          Neues Volk
        </Button>
      }
    >
      <Button variant="secondary" icon="droplet" onPress={() => navigate("Honey")}>
        Honigbilanz
      </Button>
      {rows.length === 0 && <Empty icon="hexagon" title="Noch keine Völker" />}
      <List
        items={rows}
        render={(hive) => (
          <ListItem
            title={hive.name}
            subtitle={[hive.site, status(hive.id)].filter(Boolean).join(" · ")}
            trailing={formatKg(harvests.sum("kg", { hiveId: hive.id }))}
            onPress={() => navigate("Hive", { id: hive.id })}
          />
        )}
      />
    </Screen>
  );
}
