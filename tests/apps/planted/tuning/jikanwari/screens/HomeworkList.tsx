import {
  useState,
  useToday,
  confirm,
  navigate,
  Screen,
  Tabs,
  Button,
  Checkbox,
  List,
  ListItem,
  Empty,
} from "graft";
import { homework, dueText } from "../data";

export default function HomeworkList() {
  const today = useToday();
  const [tab, setTab] = useState("これから");
  const done = tab === "終わった";
  const rows = homework.query({ where: { done }, orderBy: "due", desc: done });

  async function clearDone() {
    if (!(await confirm("終わった宿題をすべて消しますか？"))) return;
    for (const row of [...homework.query({ where: { done: true } })]) homework.remove(row.id);
  }

  return (
    <Screen
      title="宿題"
      action={
        <Button icon="plus" onPress={() => navigate("HomeworkForm")}>
          宿題を追加
        </Button>
      }
    >
      <Tabs tabs={["これから", "終わった"]} value={tab} onChange={(value) => setTab(String(value))} />
      {rows.length === 0 && (
        <Empty icon="notebook-pen" title={done ? "終わった宿題はまだありません" : "宿題はありません"} />
      )}
      <List
        items={rows}
        render={(row) => (
          <ListItem
            title={row.title}
            subtitle={row.done ? row.subject : `${row.subject}・${dueText(row.due, today)}`}
            trailing={
              <Checkbox
                a11yLabel={`${row.title}を完了`}
                value={row.done}
                onChange={(checked) => homework.update(row.id, { done: checked })}
              />
            }
            onPress={() => navigate("HomeworkForm", { id: row.id })}
            onDelete={() => homework.remove(row.id)}
          />
        )}
      />
      {done && rows.length > 0 && (
        <Button variant="danger" onPress={clearDone}>
          すべて消す
        </Button>
      )}
    </Screen>
  );
}
