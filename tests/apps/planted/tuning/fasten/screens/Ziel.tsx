import { useStored, Screen, Text, Stepper, NumberField } from "graft";
import { DEFAULT_GOAL, type Goal } from "../data";

export default function Ziel() {
  const [goal, setGoal] = useStored<Goal>("goal", DEFAULT_GOAL);
  return (
    <Screen title="Ziel">
      <Stepper
        label="Fastenstunden"
        min={10}
        max={23}
        value={goal.hours}
        onChange={(hours) => setGoal((g) => ({ ...g, hours }))}
      />
      <Text color="muted">{`Plan ${goal.hours}:${24 - goal.hours}. Er gilt ab dem nächsten Fasten.`}</Text>
      <NumberField
        label="Zielgewicht"
        min={20}
        max={400}
        value={goal.kg}
        onChange={(kg) => setGoal((g) => ({ ...g, kg }))}
      />
    </Screen>
  );
}
