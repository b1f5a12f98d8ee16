import { useToday, navigate, Screen, Text, Button, List, ListItem, Empty } from "graft";
import { beds, sowings, harvests, removeSowing, showDay, status, weight } from "../data";

export default function Bed({ id }: { id: string }) {
  const today = useToday();
  const bed = beds.get(id);
  if (!bed)
    return (
      <Screen title="Bed">
        <Text>This bed was deleted.</Text>
      </Screen>
    );
  const rows = sowings.query({ where: { bedId: id }, orderBy: "sown", desc: true });
  const total = harvests.sum("grams", { sowingId: { in: [...rows].map((row) => row.id) } });
  return (
    <Screen
      title={bed.name}
      action={
        <Button icon="plus" onPress={() => navigate("EditSowing", { bedId: id })}>
          Sow
        </Button>
      }
    >
      {bed.notes !== "" && <Text color="muted">{bed.notes}</Text>}
      <Text>{`Picked here: ${weight(total)}`}</Text>
      {bed.area && total > 0 ? (
        <Text variant="caption">{`${weight(Math.round(total / bed.area))} per m²`}</Text>
      ) : null}
      <Button variant="secondary" onPress={() => navigate("EditBed", { id })}>
        Edit bed
      </Button>
      {rows.length === 0 && <Empty icon="shovel" title="Nothing sown here" />}
      <List
        items={rows}
        render={(sowing) => (
          <ListItem
            title={sowing.crop}
            subtitle={`Sown ${showDay(sowing.sown)}`}
            trailing={status(sowing, today)}
            onPress={() => navigate("Sowing", { id: sowing.id })}
            onDelete={() => removeSowing(sowing.id)}
          />
        )}
      />
    </Screen>
  );
}
