import { navigate, Screen, Row, Text, Button, List, ListItem, Empty } from "graft";
import { courses, rounds, parOf } from "../data";

export default function Main() {
  const open = rounds.query({ where: { done: false }, orderBy: "started", desc: true });
  const rows = courses.query({ orderBy: "name" });
  return (
    <Screen title="Minigolf">
      <Row>
        <Button icon="plus" onPress={() => navigate("Course")}>
          New course
        </Button>
        <Button variant="secondary" onPress={() => navigate("History")}>
          Past results
        </Button>
      </Row>
      <List
        items={open}
        render={(round) => (
          <ListItem
            icon="play"
            title={`Continue at ${round.course}`}
            subtitle={`Hole ${round.hole + 1} · ${round.players.map((p) => p.name).join(", ")}`}
            onPress={() => navigate("Play", { id: round.id })}
            onDelete={() => rounds.remove(round.id)}
          />
        )}
      />
      <Text variant="heading">Courses</Text>
      {rows.length === 0 && (
        <Empty icon="flag" title="No courses yet" message="Add one, then tap it to play." />
      )}
      <List
        items={rows}
        render={(course) => (
          <ListItem
            title={course.name}
            subtitle={`${course.holes.length} ${course.holes.length === 1 ? "hole" : "holes"} · par ${parOf(course.holes)}`}
            onPress={() => navigate("Play", { courseId: course.id })}
            onDelete={() => courses.remove(course.id)}
          />
        )}
      />
    </Screen>
  );
}
