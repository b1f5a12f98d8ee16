import { useState, Screen, Switch, List, ListItem, Empty } from "graft";
import { wines, tastings, wineTitle, showDay } from "../data";

export default function Journal() {
  const [best, setBest] = useState(false);
  const rows = tastings.query({
    where: best ? { stars: { gte: 4 } } : undefined,
    orderBy: "day",
    desc: true,
  });
  return (
    <Screen title="Journal">
      <Switch label="Four stars and up" value={best} onChange={setBest} />
      {rows.length === 0 && (
        <Empty icon="notebook-pen" title="No tastings" message="Open a bottle to write one." />
      )}
      <List
        items={rows}
        render={(t) => {
          const wine = wines.get(t.wineId);
          return (
            <ListItem
              title={wine ? wineTitle(wine) : "No longer in the cellar"}
              subtitle={[showDay(t.day), t.note].filter(Boolean).join(" · ")}
              trailing={"★".repeat(t.stars)}
              onDelete={() => tastings.remove(t.id)}
            />
          );
        }}
      />
    </Screen>
  );
}
