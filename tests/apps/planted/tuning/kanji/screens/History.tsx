import { Screen, Text, List, ListItem, Empty } from "graft";
import { rounds } from "../data";

export default function History() {
  const rows = rounds.query({ orderBy: "at", desc: true });
  const asked = rounds.sum("total");
  return (
    <Screen title="成績">
      {asked === 0 ? (
        <Empty icon="history" title="まだ記録がありません" />
      ) : (
        <Text variant="title">{`正答率 ${Math.round((rounds.sum("correct") / asked) * 100)}%`}</Text>
      )}
      <List
        items={rows}
        render={(round) => (
          <ListItem
            title={new Date(round.at).toLocaleDateString(undefined, { month: "long", day: "numeric" })}
            subtitle={round.missed.length > 0 ? `間違い：${round.missed.join("、")}` : "全問正解"}
            trailing={`${round.correct} / ${round.total}`}
            onDelete={() => rounds.remove(round.id)}
          />
        )}
      />
    </Screen>
  );
}
