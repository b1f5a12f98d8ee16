import { useState, back, confirm, navigate, Screen, TextField, Button } from "graft";
import { lessons, DAYS, lessonAt } from "../data";

export default function Lesson({ day, period }: { day: number; period: number }) {
  const lesson = lessonAt(day, period);
  const [subject, setSubject] = useState(lesson?.subject ?? "");
  const [room, setRoom] = useState(lesson?.room ?? "");
  const [items, setItems] = useState(lesson?.items ?? "");

  function save() {
    const fields = { day, period, subject: subject.trim(), room: room.trim(), items: items.trim() };
    if (lesson) lessons.update(lesson.id, fields);
    else lessons.add(fields);
    back();
  }
  async function remove() {
    if (!lesson) return;
    const sure = await confirm(`${lesson.subject}を時間割から消しますか？`);
    if (!sure) return;
    lessons.remove(lesson.id);
    back();
  }

  return (
    <Screen
      title={`${DAYS[day]}曜 ${period}限`}
      action={
        <Button disabled={!subject.trim()} onPress={save}>
          保存
        </Button>
      }
    >
      <TextField label="教科" placeholder="国語" value={subject} onChange={setSubject} />
      <TextField label="教室" placeholder="2年1組" value={room} onChange={setRoom} />
      <TextField label="持ち物" placeholder="漢字ドリル" value={items} onChange={setItems} />
      {lesson && (
        <>
          <Button
            variant="secondary"
            onPress={() => navigate("HomeworkForm", { forSubject: lesson.subject })}
          >
            この教科の宿題を追加
          </Button>
          <Button variant="danger" onPress={remove}>
            この授業を消す
          </Button>
        </>
      )}
    </Screen>
  );
}
