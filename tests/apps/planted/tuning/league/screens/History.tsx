import { Screen, List, ListItem, Empty } from "graft";
import { seasons } from "../data";

export default function History() {
  const rows = seasons.query({ orderBy: "number", desc: true });
  return (
    <Screen title="Past champions">
      {rows.length === 0 && <Empty icon="medal" title="No season has finished yet" />}
      <List
        items={rows}
        render={(s) => (
          <ListItem
            icon="trophy"
            title={s.champion}
            subtitle={`Season ${s.number}, ${new Date(s.day + "T12:00").toLocaleDateString(undefined)}`}
            trailing={`${s.points} pts`}
            onDelete={() => seasons.remove(s.id)}
          />
        )}
      />
    </Screen>
  );
}
