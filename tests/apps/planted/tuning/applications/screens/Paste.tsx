import { useState, useToday, back, toast, Screen, Text, TextField, Button, List, ListItem } from "graft";
import { jobs, newJob, parseJobs } from "../data";

export default function Paste() {
  const today = useToday();
  const [text, setText] = useState("");
  const { found, skipped } = parseJobs(text);
  function addAll() {
    for (const { company, role, stage } of found) jobs.add(newJob(company, role, stage, today));
    toast(`Added ${found.length}`);
    back();
  }
  return (
    <Screen
      title="Paste a list"
      action={
        <Button disabled={found.length === 0} onPress={addAll}>
          Add all
        </Button>
      }
    >
      <Text color="muted">One application a line: company, role and, if you like, the stage.</Text>
      <TextField
        label="Lines"
        multiline
        placeholder={"Acme, Designer\nGlobex, Analyst, Offer"}
        value={text}
        onChange={setText}
      />
      {skipped > 0 && <Text color="warning">{`Lines without a company and a role: ${skipped}`}</Text>}
      <List
        items={found}
        render={(row) => <ListItem title={row.company} subtitle={row.role} trailing={row.stage} />}
      />
    </Screen>
  );
}
