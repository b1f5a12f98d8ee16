import {
  useState,
  useToday,
  navigate,
  back,
  confirm,
  share,
  Screen,
  Card,
  Row,
  Text,
  TextField,
  Switch,
  Progress,
  Button,
  Dialog,
  List,
  ListItem,
} from "graft";
import { purchases, claims, money, removePurchase } from "../data";
import { daysBetween, endOf, showDay, timeLeft } from "../dates";

type Draft = { id?: string; problem: string; settled: boolean };

export default function Detail({ id }: { id: string }) {
  const today = useToday();
  const [draft, setDraft] = useState<Draft | null>(null);
  const purchase = purchases.get(id);
  if (!purchase)
    return (
      <Screen title="Purchase">
        <Text>This purchase was deleted.</Text>
      </Screen>
    );

  const end = endOf(purchase);
  const left = daysBetween(today, end);
  const history = claims.query({ where: { purchaseId: id }, orderBy: "day", desc: true });
  const open = [...history].filter((c) => !c.settled);

  function saveClaim() {
    if (!draft?.problem.trim()) return;
    const fields = { problem: draft.problem.trim(), settled: draft.settled };
    if (draft.id) claims.update(draft.id, fields);
    else claims.add({ ...fields, purchaseId: id, day: today });
    setDraft(null);
  }

  const writeToShop = () => {
    const problems = open.map((c) => `- ${c.problem}`).join("\n");
    share({
      text: `Hello,\n\nI bought this from you on ${showDay(purchase.bought)}: ${purchase.name}. Its warranty runs until ${showDay(end)}. Please help with the following:\n${problems}`,
    });
  };

  async function remove() {
    if (!(await confirm("Delete this purchase and its claims?"))) return;
    removePurchase(id);
    back();
  }

  return (
    <Screen
      title={purchase.name}
      action={
        <Button icon="pencil" onPress={() => navigate("Edit", { id })}>
          Edit
        </Button>
      }
    >
      <Card title={timeLeft(left)}>
        <Progress
          value={Math.min(1, Math.max(0, left / daysBetween(purchase.bought, end)))}
          label={`${purchase.months}-month warranty, until ${showDay(end)}`}
        />
        <Text>{`Bought on ${showDay(purchase.bought)}`}</Text>
        {purchase.shop !== "" && <Text>{`Shop: ${purchase.shop}`}</Text>}
        {purchase.price !== null && <Text>{`Price: ${money(purchase.price)}`}</Text>}
        {purchase.receipt !== "" && <Text>{`Receipt: ${purchase.receipt}`}</Text>}
      </Card>
      <Text variant="heading">Claims</Text>
      {history.length === 0 && <Text color="muted">Nothing has gone wrong so far.</Text>}
      <List
        items={history}
        render={(c) => (
          <ListItem
            title={c.problem}
            subtitle={showDay(c.day)}
            trailing={c.settled ? "Settled" : "Open"}
            onPress={() => setDraft({ id: c.id, problem: c.problem, settled: c.settled })}
            onDelete={() => claims.remove(c.id)}
          />
        )}
      />
      <Row wrap>
        <Button variant="secondary" onPress={() => setDraft({ problem: "", settled: false })}>
          Add claim
        </Button>
        {open.length > 0 && (
          <Button variant="secondary" onPress={writeToShop}>
            Write to the shop
          </Button>
        )}
      </Row>
      <Button variant="danger" onPress={remove}>
        Delete purchase
      </Button>
      <Dialog open={draft !== null} title="Claim" onClose={() => setDraft(null)}>
        <TextField
          label="Problem"
          placeholder="Does not switch on"
          value={draft?.problem ?? ""}
          onChange={(problem) => setDraft((d) => d && { ...d, problem })}
        />
        <Switch
          label="Settled"
          value={draft?.settled ?? false}
          onChange={(settled) => setDraft((d) => d && { ...d, settled })}
        />
        <Button disabled={!draft?.problem.trim()} onPress={saveClaim}>
          Save claim
        </Button>
      </Dialog>
    </Screen>
  );
}
