import {
  useState,
  useToday,
  navigate,
  back,
  confirm,
  toast,
  Screen,
  Text,
  Row,
  Button,
  Switch,
  Dialog,
  NumberField,
  DatePicker,
  List,
  ListItem,
  Empty,
} from "graft";
import { sowings, harvests, removeSowing, showDay, status, weight } from "../data";

type Draft = { id?: string; day: string; grams: number | null };

export default function Sowing({ id }: { id: string }) {
  const today = useToday();
  const [draft, setDraft] = useState<Draft | null>(null);
  const sowing = sowings.get(id);
  if (!sowing)
    return (
      <Screen title="Sowing">
        <Text>This sowing was deleted.</Text>
      </Screen>
    );
  const rows = harvests.query({ where: { sowingId: id }, orderBy: "day", desc: true });
  function saveHarvest() {
    if (!draft?.grams || draft.grams <= 0) return toast("Enter the weight.");
    const fields = { day: draft.day, grams: draft.grams };
    if (draft.id) harvests.update(draft.id, fields);
    else harvests.add({ ...fields, sowingId: id });
    setDraft(null);
  }
  async function remove() {
    if (!(await confirm("Delete this sowing and its harvests?"))) return;
    removeSowing(id);
    back();
  }
  return (
    <Screen
      title={sowing.crop}
      action={<Button onPress={() => setDraft({ day: today, grams: null })}>Log harvest</Button>}
    >
      <Text variant="heading">{status(sowing, today)}</Text>
      <Text>{`Sown ${showDay(sowing.sown)}, ${weight(harvests.sum("grams", { sowingId: id }))} picked`}</Text>
      <Switch
        label="Cleared from the bed"
        value={sowing.cleared}
        onChange={(cleared) => sowings.update(id, { cleared })}
      />
      <Row>
        <Button variant="secondary" onPress={() => navigate("EditSowing", { id })}>
          Edit sowing
        </Button>
        <Button variant="danger" onPress={remove}>
          Delete sowing
        </Button>
      </Row>
      {rows.length === 0 && <Empty icon="carrot" title="No harvests yet" />}
      <List
        items={rows}
        render={(row) => (
          <ListItem
            title={weight(row.grams)}
            subtitle={showDay(row.day)}
            onPress={() => setDraft({ id: row.id, day: row.day, grams: row.grams })}
            onDelete={() => harvests.remove(row.id)}
          />
        )}
      />
      <Dialog open={draft !== null} title="Harvest" onClose={() => setDraft(null)}>
        <NumberField
          label="Grams"
          value={draft?.grams ?? null}
          min={0}
          onChange={(grams) => setDraft((old) => old && { ...old, grams })}
        />
        <DatePicker
          label="Picked on"
          value={draft?.day ?? today}
          max={today}
          onChange={(day) => setDraft((old) => old && { ...old, day })}
        />
        <Button onPress={saveHarvest}>Save harvest</Button>
      </Dialog>
    </Screen>
  );
}
