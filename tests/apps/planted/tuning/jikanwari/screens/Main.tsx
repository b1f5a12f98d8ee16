import { useState, useToday, navigate, Screen, Tabs, Row, Button, Card, Text, List, ListItem } from "graft";
import { lessons, homework, DAYS, PERIODS, lessonAt, schoolDay } from "../data";

export default function Main() {
  const today = useToday();
  const [day, setDay] = useState(schoolDay(today));
  const open = homework.count({ done: false });
  const items = lessons
    .query({ where: { day }, orderBy: "period" })
    .map((lesson) => lesson.items)
    .filter(Boolean);

  return (
    <Screen
      title="時間割"
      action={
        <Button icon="notebook-pen" onPress={() => navigate("HomeworkList")}>
          宿題
        </Button>
      }
    >
      <Text color={open > 0 ? "warning" : "muted"}>
        {open > 0 ? `残りの宿題 ${open}件` : "残りの宿題はありません"}
      </Text>
      <Tabs tabs={DAYS} value={DAYS[day] ?? "月"} onChange={(value) => setDay(DAYS.indexOf(String(value)))} />
      <List>
        {PERIODS.map((period) => {
          const lesson = lessonAt(day, period);
          const edit = () => navigate("Lesson", { day, period });
          if (!lesson) return <ListItem key={period} title={`${period}限`} subtitle="空き" onPress={edit} />;
          const count = homework.count({ subject: lesson.subject, done: false });
          return (
            <ListItem
              key={period}
              title={`${period}限 ${lesson.subject}`}
              subtitle={lesson.room}
              trailing={count > 0 ? `宿題 ${count}` : ""}
              onPress={edit}
              onDelete={() => lessons.remove(lesson.id)}
            />
          );
        })}
      </List>
      {items.length > 0 && (
        <Card title="この日の持ち物">
          <Text>{[...new Set(items)].join("、")}</Text>
        </Card>
      )}
      <Row wrap>
        <Button variant="secondary" icon="table" onPress={() => navigate("Week")}>
          週の一覧
        </Button>
        <Button variant="secondary" icon="clipboard-paste" onPress={() => navigate("Paste")}>
          まとめて入力
        </Button>
      </Row>
    </Screen>
  );
}
