import { navigate, useToday, Screen, Button, Card, Text, List, ListItem, Empty } from "graft";
import { pets, shots, weightsOf } from "../data";
import { daysLeft, dueText, showKg } from "../format";

export default function Main() {
  const today = useToday();
  const rows = pets.query({ orderBy: "name" });
  const soon = shots
    .query()
    .map((shot) => ({ shot, left: daysLeft(shot, today) }))
    .filter(({ left }) => left <= 30)
    .sort((a, b) => a.left - b.left);
  return (
    <Screen
      title="Pets"
      action={
        <Button icon="plus" onPress={() => navigate("PetForm")}>
          Add pet
        </Button>
      }
    >
      {soon.length > 0 && (
        <Card title="Vaccinations due">
          {soon.map(({ shot, left }) => (
            <Text key={shot.id} color={left < 0 ? "danger" : "warning"}>
              {`${pets.get(shot.petId)?.name ?? "Unknown pet"}: ${shot.name} · ${dueText(left)}`}
            </Text>
          ))}
        </Card>
      )}
      {rows.length === 0 && <Empty icon="paw-print" title="No pets yet" />}
      <List
        items={rows}
        render={(pet) => {
          const latest = weightsOf(pet.id)[0];
          return (
            <ListItem
              title={pet.name}
              subtitle={pet.species}
              trailing={latest ? showKg(latest.kg) : ""}
              onPress={() => navigate("Pet", { id: pet.id })}
            />
          );
        }}
      />
    </Screen>
  );
}
