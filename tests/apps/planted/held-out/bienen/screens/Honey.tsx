import { useState, navigate, Screen, Card, Text, Button, Select, Chart, List, ListItem, Empty } from "graft";
import { formatKg, harvests, hives } from "../data";

export default function Honey() {
  const [picked, setPicked] = useState("");
  const all = [...harvests.query({ orderBy: "day", desc: true })];
  const years = [...new Set(all.map((row) => row.day.slice(0, 4)))];
  const year = years.includes(picked) ? picked : years[0];
  const rows = all.filter((row) => row.day.slice(0, 4) === year);
  const total = rows.reduce((sum, row) => sum + row.kg, 0);
  function totals(field: "hiveId" | "variety") {
    const sums = new Map<string, number>();
    for (const row of rows) sums.set(row[field], (sums.get(row[field]) ?? 0) + row.kg);
    return [...sums].sort((a, b) => b[1] - a[1]);
  }
  return (
    <Screen
      title="Honigbilanz"
      action={
        <Button icon="clipboard" onPress={() => navigate("Import")}>
          Ernten einfügen
        </Button>
      }
    >
      {rows.length === 0 ? (
        <Empty icon="droplet" title="Noch kein Honig" />
      ) : (
        <Card>
          <Select label="Jahr" options={years} value={year} onChange={(value) => setPicked(String(value))} />
          <Text variant="display">{formatKg(total)}</Text>
          <Text color="muted">Gläser zu 500 g: {Math.floor(total * 2)}</Text>
          <Chart kind="pie" data={totals("variety").map(([label, value]) => ({ label, value }))} />
        </Card>
      )}
      <List
        items={totals("hiveId")}
        render={([hiveId, kg]) => (
          <ListItem
            title={hives.get(hiveId)?.name ?? "Gelöschtes Volk"}
            trailing={formatKg(kg)}
            onPress={() => navigate("Hive", { id: hiveId })}
          />
        )}
      />
    </Screen>
  );
}
