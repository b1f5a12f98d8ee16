import {
  useState,
  useToday,
  navigate,
  Screen,
  Card,
  Row,
  Text,
  Button,
  Tabs,
  List,
  ListItem,
  Empty,
  Progress,
} from "graft";
import { asleep, naps, nightOn, nights, useGoal } from "../data";
import { dayLabel, duration } from "../time";

export default function Main() {
  const today = useToday();
  const [tab, setTab] = useState("Nights");
  const [goal] = useGoal();
  const last = nightOn(today);
  const nightRows = nights.query({ orderBy: "day", desc: true });
  const napRows = naps.query({ orderBy: "day", desc: true });
  const action =
    tab === "Nights" ? (
      <Button icon="plus" onPress={() => navigate("EditNight")}>
        Add night
      </Button>
    ) : (
      <Button icon="plus" onPress={() => navigate("EditNap")}>
        Add nap
      </Button>
    );
  return (
    <Screen title="Sleep diary" action={action}>
      <Card title="Last night">
        <Text variant="title">{last ? duration(asleep(last)) : "Not logged yet"}</Text>
        {last && <Progress label={`Goal: ${goal} h`} value={Math.min(1, asleep(last) / (goal * 60))} />}
      </Card>
      <Row>
        <Button variant="secondary" onPress={() => navigate("Weeks")}>
          Weekly averages
        </Button>
        <Button variant="secondary" onPress={() => navigate("Paste")}>
          Paste entries
        </Button>
      </Row>
      <Tabs tabs={["Nights", "Naps"]} value={tab} onChange={(value) => setTab(String(value))} />
      {tab === "Nights" && nightRows.length === 0 && <Empty icon="moon" title="No nights yet" />}
      {tab === "Nights" && (
        <List
          items={nightRows}
          render={(night) => (
            <ListItem
              title={dayLabel(night.day)}
              subtitle={[`${night.bed}–${night.wake}`, "★".repeat(night.quality), ...night.factors]
                .filter(Boolean)
                .join(" · ")}
              trailing={duration(asleep(night))}
              onPress={() => navigate("EditNight", { id: night.id })}
              onDelete={() => nights.remove(night.id)}
            />
          )}
        />
      )}
      {tab === "Naps" && napRows.length === 0 && <Empty icon="sofa" title="No naps yet" />}
      {tab === "Naps" && (
        <List
          items={napRows}
          render={(nap) => (
            <ListItem
              title={`Nap at ${nap.start}`}
              subtitle={dayLabel(nap.day)}
              trailing={duration(nap.minutes)}
              onPress={() => navigate("EditNap", { id: nap.id })}
              onDelete={() => naps.remove(nap.id)}
            />
          )}
        />
      )}
    </Screen>
  );
}
