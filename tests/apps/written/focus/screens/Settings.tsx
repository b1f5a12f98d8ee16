import { useStored, Screen, Card, Stepper, Switch, Text, Button } from "graft";
import { DEFAULTS } from "../model";
import type { Options } from "../model";

export default function Settings() {
  const [settings, setSettings] = useStored<Options>("settings", DEFAULTS);

  const stepper = (name: "focus" | "short" | "long" | "rounds", label: string, max: number) => (
    <Stepper
      label={label}
      min={1}
      max={max}
      value={settings[name]}
      onChange={(value) =>
        setSettings({ ...settings, [name]: Math.min(max, Math.max(1, Math.round(value) || 1)) })
      }
    />
  );

  return (
    <Screen title="Settings">
      <Card title="Lengths">
        {stepper("focus", "Focus minutes", 120)}
        {stepper("short", "Short break minutes", 30)}
        {stepper("long", "Long break minutes", 60)}
        {stepper("rounds", "Sessions before a long break", 12)}
        <Text variant="caption" color="muted">
          A countdown that has started keeps its length.
        </Text>
      </Card>
      <Switch
        label="Keep the screen on while timing"
        value={settings.keepAwake}
        onChange={(keepAwake) => setSettings({ ...settings, keepAwake })}
      />
      <Button variant="text" onPress={() => setSettings(DEFAULTS)}>
        Restore defaults
      </Button>
    </Screen>
  );
}
