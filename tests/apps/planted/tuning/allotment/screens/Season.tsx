import { useState, useToday, Screen, Row, Text, Button, Chart, Table, Empty } from "graft";
import { sowings, harvests, weight } from "../data";

export default function Season() {
  const thisYear = Number(useToday().slice(0, 4));
  const [year, setYear] = useState(thisYear);
  const where = { day: { gte: `${year}-01-01`, lt: `${year + 1}-01-01` } };
  const totals = new Map<string, number>();
  for (const harvest of harvests.query({ where })) {
    const crop = sowings.get(harvest.sowingId)?.crop ?? "Other";
    totals.set(crop, (totals.get(crop) ?? 0) + harvest.grams);
  }
  const crops = [...totals].sort((a, b) => b[1] - a[1]);
  return (
    <Screen title="Season totals">
      <Row justify="space-between">
        <Button
          icon="chevron-left"
          a11yLabel="Previous year"
          variant="text"
          onPress={() => setYear(year - 1)}
        />
        <Text variant="title">{String(year)}</Text>
        <Button
          icon="chevron-right"
          a11yLabel="Next year"
          variant="text"
          disabled={year >= thisYear}
          onPress={() => setYear(year + 1)}
        />
      </Row>
      {crops.length === 0 ? (
        <Empty icon="carrot" title="Nothing picked in this year" />
      ) : (
        <>
          <Text>{`${weight(harvests.sum("grams", where))} in all. Best crop: ${crops[0][0]}`}</Text>
          <Chart
            kind="bar"
            data={crops.slice(0, 8).map(([label, grams]) => ({ label, value: grams / 1000 }))}
          />
          <Table
            columns={[
              { key: "crop", title: "Crop" },
              { key: "picked", title: "Picked", align: "end" },
            ]}
            rows={crops.map(([crop, grams]) => ({ crop, picked: weight(grams) }))}
          />
        </>
      )}
    </Screen>
  );
}
