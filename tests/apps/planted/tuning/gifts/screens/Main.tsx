import {
  useState,
  navigate,
  toast,
  Screen,
  Tabs,
  Row,
  Text,
  TextField,
  Button,
  List,
  ListItem,
  Empty,
} from "graft";
import { people, gifts, OCCASIONS, money, priceText, spent, findPerson, removePerson } from "../data";

function People() {
  const [name, setName] = useState("");
  const rows = people.query({ orderBy: "name" });
  function add() {
    const clean = name.trim();
    if (!clean) return;
    if (findPerson(clean)) {
      toast(`${clean} is already on the list`);
      return;
    }
    people.add({ name: clean, budget: null, notes: "" });
    setName("");
  }
  return (
    <>
      <Row>
        <TextField grow label="Name" placeholder="Mum" value={name} onChange={setName} onSubmit={add} />
        <Button onPress={add}>Add person</Button>
      </Row>
      {rows.length === 0 && (
        <Empty icon="users" title="Nobody yet" message="Add someone you buy gifts for." />
      )}
      <List
        items={rows}
        render={(person) => {
          const count = gifts.count({ personId: person.id });
          return (
            <ListItem
              title={person.name}
              subtitle={count === 1 ? "1 gift" : `${count} gifts`}
              trailing={money(spent({ personId: person.id }))}
              onPress={() => navigate("Person", { id: person.id })}
              onDelete={() => removePerson(person.id)}
            />
          );
        }}
      />
    </>
  );
}

function Occasions() {
  return (
    <List>
      {OCCASIONS.map((occasion) => (
        <ListItem
          key={occasion}
          title={occasion}
          subtitle={`${gifts.count({ occasion, status: "idea" })} still to buy`}
          trailing={money(spent({ occasion }))}
          onPress={() => navigate("Occasion", { occasion })}
        />
      ))}
    </List>
  );
}

function ToBuy() {
  const rows = gifts.query({ where: { status: "idea" }, orderBy: "title" });
  return (
    <>
      {rows.length === 0 && <Empty icon="shopping-bag" title="Nothing left to buy" />}
      <List
        items={rows}
        render={(gift) => (
          <ListItem
            title={gift.title}
            subtitle={`For ${people.get(gift.personId)?.name ?? "someone"} · ${priceText(gift.price)}`}
            trailing={
              <Button variant="text" onPress={() => gifts.update(gift.id, { status: "bought" })}>
                Got it
              </Button>
            }
            onPress={() => navigate("Gift", { personId: gift.personId, id: gift.id })}
          />
        )}
      />
    </>
  );
}

export default function Main() {
  const [tab, setTab] = useState("People");
  return (
    <Screen
      title="Gifts"
      action={
        <Button icon="clipboard-paste" onPress={() => navigate("Paste")}>
          Paste a list
        </Button>
      }
    >
      <Text variant="heading">Spent so far: {money(spent())}</Text>
      <Tabs
        tabs={["People", "Occasions", "To buy"]}
        value={tab}
        onChange={(value) => setTab(String(value))}
      />
      {tab === "People" && <People />}
      {tab === "Occasions" && <Occasions />}
      {tab === "To buy" && <ToBuy />}
    </Screen>
  );
}
