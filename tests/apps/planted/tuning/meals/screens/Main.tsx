import {
  useState,
  useStored,
  useToday,
  navigate,
  Screen,
  Row,
  Card,
  Text,
  Button,
  Progress,
  ListItem,
  Empty,
} from "graft";
import { DEFAULT_GOAL, SLOTS, dayLabel, shiftDay, total } from "../diary";
import type { Meal } from "../diary";

export default function Main() {
  const today = useToday();
  const [offset, setOffset] = useState(0);
  const [meals, setMeals] = useStored<Meal[]>("meals", []);
  const [goal] = useStored<number>("goal", DEFAULT_GOAL);
  const day = shiftDay(today, offset);
  const shown = meals.filter((meal) => meal.day === day);
  const eaten = total(meals, day);

  return (
    <Screen
      title="Food diary"
      action={
        <Button icon="plus" onPress={() => navigate("Edit", { day })}>
          Add meal
        </Button>
      }
    >
      <Row justify="space-between">
        <Button
          variant="text"
          icon="chevron-left"
          a11yLabel="Previous day"
          onPress={() => setOffset(offset - 1)}
        />
        <Text variant="heading">{offset === 0 ? "Today" : dayLabel(day)}</Text>
        <Button
          variant="text"
          icon="chevron-right"
          a11yLabel="Next day"
          disabled={offset === 0}
          onPress={() => setOffset(offset + 1)}
        />
      </Row>
      <Card>
        <Progress value={Math.min(1, eaten / goal)} label={`${eaten} of ${goal} kcal`} />
        <Text color={eaten > goal ? "danger" : "muted"}>
          {eaten > goal ? `${eaten - goal} kcal over` : `${goal - eaten} kcal left`}
        </Text>
      </Card>
      {shown.length === 0 && <Empty icon="utensils" title="Nothing logged" />}
      {SLOTS.filter((slot) => shown.some((meal) => meal.slot === slot)).map((slot) => (
        <Card key={slot} title={slot}>
          {shown
            .filter((meal) => meal.slot === slot)
            .map((meal) => (
              <ListItem
                key={meal.id}
                title={meal.name}
                trailing={meal.kcal === null ? "No estimate" : `${meal.kcal} kcal`}
                onPress={() => navigate("Edit", { day, id: meal.id })}
                onDelete={() => setMeals((all) => all.filter((other) => other.id !== meal.id))}
              />
            ))}
        </Card>
      ))}
      <Row>
        <Button variant="secondary" onPress={() => navigate("Paste", { day })}>
          Paste meals
        </Button>
        <Button variant="secondary" onPress={() => navigate("Week")}>
          Week and goal
        </Button>
      </Row>
    </Screen>
  );
}
