import { share, useStored, Screen, TextField, Table, Card, Text, Button, Empty } from "graft";
import { lessons, DAYS, PERIODS, lessonAt, subjects } from "../data";

export default function Week() {
  const [className, setClassName] = useStored("className", "");
  const columns = [{ key: "period", title: "限" }, ...DAYS.map((title, day) => ({ key: `d${day}`, title }))];
  const rows = PERIODS.map((period) => {
    const row: Record<string, string> = { period: String(period) };
    DAYS.forEach((_, day) => {
      row[`d${day}`] = lessonAt(day, period)?.subject ?? "";
    });
    return row;
  });

  function send() {
    const lines = DAYS.map(
      (name, day) => `${name} ${PERIODS.map((period) => lessonAt(day, period)?.subject ?? "-").join(" ")}`,
    );
    share({ text: [`${className}の時間割`.replace(/^の/, ""), ...lines].join("\n") });
  }

  if (lessons.count() === 0) {
    return (
      <Screen title="週の一覧">
        <Empty icon="table" title="授業がまだありません" />
      </Screen>
    );
  }
  return (
    <Screen
      title="週の一覧"
      action={
        <Button icon="share-2" onPress={send}>
          共有
        </Button>
      }
    >
      <TextField label="クラス名" placeholder="2年1組" value={className} onChange={setClassName} />
      <Table columns={columns} rows={rows} />
      <Card title="週のコマ数">
        {subjects().map((subject) => (
          <Text key={subject}>
            {subject}：{lessons.count({ subject })}コマ
          </Text>
        ))}
      </Card>
    </Screen>
  );
}
