import {
  useState,
  useToday,
  navigate,
  Screen,
  Row,
  Tabs,
  TextField,
  Button,
  List,
  ListItem,
  Empty,
  Card,
  Text,
} from "graft";
import { jobs, removeJob, showDay } from "../data";

const GROUPS: Record<string, string[]> = {
  Active: ["Applied", "Interviewing", "Offer"],
  Saved: ["Wishlist"],
  Closed: ["Rejected"],
};

export default function Main() {
  const today = useToday();
  const [tab, setTab] = useState("Active");
  const [search, setSearch] = useState("");
  const rows = jobs.query({
    where: { stage: { in: GROUPS[tab] ?? [] } },
    search: search.trim() || undefined,
    orderBy: "company",
  });
  const due = [...jobs.query({ where: { stage: { in: GROUPS.Active ?? [] } } })].filter(
    (job) => job.followUp !== null && job.followUp <= today,
  ).length;
  return (
    <Screen
      title="Applications"
      action={
        <Button icon="plus" onPress={() => navigate("Edit")}>
          New application
        </Button>
      }
    >
      <Row>
        <Button variant="secondary" onPress={() => navigate("Agenda")}>
          Agenda
        </Button>
        <Button variant="secondary" onPress={() => navigate("Paste")}>
          Paste a list
        </Button>
      </Row>
      {due > 0 && (
        <Card title="Time to follow up" onPress={() => navigate("Agenda")}>
          <Text>{`${due} waiting for a nudge`}</Text>
        </Card>
      )}
      <Tabs tabs={Object.keys(GROUPS)} value={tab} onChange={(value) => setTab(String(value))} />
      <TextField label="Search" value={search} onChange={setSearch} />
      {rows.length === 0 && <Empty icon="briefcase" title="Nothing here" />}
      <List
        items={rows}
        render={(job) => (
          <ListItem
            title={job.company}
            subtitle={`${job.role}, since ${showDay(job.applied)}`}
            trailing={job.stage}
            onPress={() => navigate("Detail", { id: job.id })}
            onDelete={() => removeJob(job.id)}
          />
        )}
      />
    </Screen>
  );
}
