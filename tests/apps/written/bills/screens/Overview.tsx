import {
  useState,
  useStored,
  navigate,
  confirm,
  toast,
  share,
  Screen,
  Tabs,
  Column,
  Row,
  Text,
  TextField,
  Button,
  List,
  ListItem,
  Empty,
} from "graft";
import { balances, debts, money, nameOf, total, updateTrip } from "../model";
import type { Debt, Expense, Person, Trip } from "../model";

export default function Overview({ id }: { id: string }) {
  const [trips] = useStored<Trip[]>("trips", []);
  const trip = trips.find((other) => other.id === id);
  const [tab, setTab] = useState(trip && trip.people.length > 1 ? "Expenses" : "People");
  if (!trip)
    return (
      <Screen title="Trip">
        <Empty icon="luggage" title="This trip was deleted" />
      </Screen>
    );

  function addExpense() {
    setTab("Expenses");
    navigate("EditExpense", { tripId: id });
  }

  return (
    <Screen
      title={trip.name}
      action={
        <Button icon="plus" disabled={trip.people.length === 0} onPress={addExpense}>
          Add expense
        </Button>
      }
    >
      <Tabs tabs={["People", "Expenses", "Settle up"]} value={tab} onChange={setTab} />
      {tab === "People" && <People trip={trip} />}
      {tab === "Expenses" && <Expenses trip={trip} />}
      {tab === "Settle up" && <Settle trip={trip} />}
    </Screen>
  );
}

function People({ trip }: { trip: Trip }) {
  const [name, setName] = useState("");
  const balance = balances(trip);
  const standing = (cents: number) =>
    cents > 0 ? `Gets back ${money(cents)}` : cents < 0 ? `Owes ${money(-cents)}` : "Even";

  function add() {
    const text = name.trim();
    if (!text) return;
    if (trip.people.some((person) => person.name.toLowerCase() === text.toLowerCase())) {
      toast(`${text} is already on this trip.`);
      return;
    }
    updateTrip(trip.id, (old) => ({
      ...old,
      people: [...old.people, { id: crypto.randomUUID(), name: text }],
    }));
    setName("");
  }

  function remove(person: Person) {
    if (
      trip.expenses.some((expense) => expense.paidBy === person.id || expense.sharedBy.includes(person.id))
    ) {
      toast(`Take ${person.name} out of their expenses first.`);
      return;
    }
    updateTrip(trip.id, (old) => ({ ...old, people: old.people.filter((other) => other.id !== person.id) }));
  }

  return (
    <Column>
      <Row>
        <TextField grow label="Name" value={name} onChange={setName} onSubmit={add} />
        <Button onPress={add}>Add person</Button>
      </Row>
      {trip.people.length === 0 && (
        <Empty icon="users" title="Who is coming?" message="Add everyone, yourself too." />
      )}
      <List>
        {trip.people.map((person) => (
          <ListItem
            key={person.id}
            icon="user"
            title={person.name}
            subtitle={standing(balance[person.id] ?? 0)}
            onDelete={() => remove(person)}
          />
        ))}
      </List>
    </Column>
  );
}

function Expenses({ trip }: { trip: Trip }) {
  async function remove(expense: Expense) {
    if (!(await confirm(`Delete "${expense.title}"?`))) return;
    updateTrip(trip.id, (old) => ({
      ...old,
      expenses: old.expenses.filter((other) => other.id !== expense.id),
    }));
  }

  function describe({ paidBy, sharedBy, repayment }: Expense) {
    const names = sharedBy.map((id) => nameOf(trip, id)).join(", ");
    if (repayment) return `${nameOf(trip, paidBy)} paid back ${names}`;
    return `${nameOf(trip, paidBy)} paid for ${sharedBy.length === trip.people.length ? "everyone" : names}`;
  }

  if (trip.expenses.length === 0) return <Empty icon="receipt" title="No expenses yet" />;
  return (
    <Column>
      <Text variant="heading">{`Total spent: ${money(total(trip))}`}</Text>
      <List>
        {trip.expenses.map((expense) => (
          <ListItem
            key={expense.id}
            icon={expense.repayment ? "banknote" : "receipt"}
            title={expense.title}
            subtitle={describe(expense)}
            trailing={money(expense.cents)}
            onDelete={() => remove(expense)}
            onPress={() => navigate("EditExpense", { tripId: trip.id, id: expense.id })}
          />
        ))}
      </List>
    </Column>
  );
}

function Settle({ trip }: { trip: Trip }) {
  const open = debts(trip);
  const line = (debt: Debt) => `${nameOf(trip, debt.from)} owes ${nameOf(trip, debt.to)}`;

  async function repay({ from, to, cents }: Debt) {
    if (!(await confirm(`Has ${nameOf(trip, from)} paid ${money(cents)} to ${nameOf(trip, to)}?`))) return;
    const expense = {
      id: crypto.randomUUID(),
      title: "Repayment",
      cents,
      paidBy: from,
      sharedBy: [to],
      repayment: true,
    };
    updateTrip(trip.id, (old) => ({ ...old, expenses: [expense, ...old.expenses] }));
  }

  function send() {
    share({ text: [trip.name, ...open.map((debt) => `${line(debt)} ${money(debt.cents)}`)].join("\n") });
  }

  if (open.length === 0) return <Empty icon="check" title="All square" message="Nobody owes anything." />;
  return (
    <Column>
      <List>
        {open.map((debt) => (
          <ListItem
            key={`${debt.from}:${debt.to}`}
            title={line(debt)}
            subtitle="Tap once it is paid"
            trailing={money(debt.cents)}
            onPress={() => repay(debt)}
          />
        ))}
      </List>
      <Button variant="secondary" icon="share-2" onPress={send}>
        Share
      </Button>
    </Column>
  );
}
