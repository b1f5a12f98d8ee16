import {
  useState,
  useToday,
  navigate,
  back,
  confirm,
  Screen,
  Row,
  Tabs,
  Text,
  Button,
  List,
  ListItem,
  Empty,
} from "graft";
import { pets, visits, shots, removePet } from "../data";
import { daysLeft, dueText, showDay, showMoney } from "../format";

export default function Pet({ id }: { id: string }) {
  const today = useToday();
  const [tab, setTab] = useState("Visits");
  const pet = pets.get(id);
  if (!pet)
    return (
      <Screen title="Pet">
        <Empty title="This pet was removed" />
      </Screen>
    );
  const ownVisits = visits.query({ where: { petId: id }, orderBy: "day", desc: true });
  const ownShots = shots.query({ where: { petId: id }, orderBy: "name" });
  const spent = [...ownVisits].reduce((sum, visit) => sum + (visit.cost ?? 0), 0);
  async function remove() {
    if (!(await confirm("Remove this pet and all its records?"))) return;
    removePet(id);
    back();
  }
  return (
    <Screen title={pet.name}>
      <Text color="muted">{`${pet.species}, born ${showDay(pet.born)}`}</Text>
      <Row wrap>
        <Button icon="scale" onPress={() => navigate("Weights", { petId: id })}>
          Weights
        </Button>
        <Button icon="pencil" onPress={() => navigate("PetForm", { id })}>
          Edit
        </Button>
        <Button variant="danger" onPress={remove}>
          Remove
        </Button>
      </Row>
      <Tabs tabs={["Visits", "Vaccinations"]} value={tab} onChange={(value) => setTab(String(value))} />
      {tab === "Visits" ? (
        <>
          <Button onPress={() => navigate("VisitForm", { petId: id })}>Add visit</Button>
          {ownVisits.length === 0 ? (
            <Empty icon="stethoscope" title="No vet visits yet" />
          ) : (
            <Text>{`Spent at the vet: ${showMoney(spent)}`}</Text>
          )}
          <List
            items={ownVisits}
            render={(visit) => (
              <ListItem
                title={visit.reason}
                subtitle={showDay(visit.day)}
                trailing={visit.cost === null ? "" : showMoney(visit.cost)}
                onPress={() => navigate("VisitForm", { petId: id, id: visit.id })}
                onDelete={() => visits.remove(visit.id)}
              />
            )}
          />
        </>
      ) : (
        <>
          <Button onPress={() => navigate("ShotForm", { petId: id })}>Add vaccination</Button>
          {ownShots.length === 0 && <Empty icon="syringe" title="No vaccinations yet" />}
          <List
            items={ownShots}
            render={(shot) => (
              <ListItem
                title={shot.name}
                subtitle={`Last given ${showDay(shot.last)}`}
                trailing={dueText(daysLeft(shot, today))}
                onPress={() => navigate("ShotForm", { petId: id, id: shot.id })}
                onDelete={() => shots.remove(shot.id)}
              />
            )}
          />
        </>
      )}
    </Screen>
  );
}
