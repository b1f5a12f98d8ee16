import { Screen, List, ListItem, Empty } from "graft";
import { personalBest, total, dayLabel, FORMATS, BOWS } from "../data";

export default function Bests() {
  const bests = FORMATS.flatMap((format) =>
    BOWS.flatMap((bow) => {
      const round = personalBest(format.key, bow);
      return round ? [{ format, round }] : [];
    }),
  );
  return (
    <Screen title="Personal bests">
      {bests.length === 0 && (
        <Empty icon="trophy" title="No bests yet" message="Finish a round to set one." />
      )}
      <List
        items={bests}
        render={({ format, round }) => (
          <ListItem
            icon="trophy"
            title={`${format.name}, ${round.bow}`}
            subtitle={dayLabel(round.day)}
            trailing={String(total(round))}
          />
        )}
      />
    </Screen>
  );
}
