import { navigate, useStored, Screen, Card, Text, NumberField, Progress, List, ListItem, Empty } from "graft";
import { people, gifts, CURRENCY, STATUS_LABELS, money, priceText, spent } from "../data";

export default function Occasion({ occasion }: { occasion: string }) {
  const [budget, setBudget] = useStored<number | null>(`budget:${occasion}`, null);
  const rows = gifts.query({ where: { occasion }, orderBy: "title" });
  const total = spent({ occasion });
  return (
    <Screen title={occasion}>
      <Card>
        <NumberField
          label="Budget for this occasion"
          min={0}
          format={CURRENCY}
          value={budget}
          onChange={setBudget}
        />
        {budget !== null && budget > 0 && (
          <Progress value={Math.min(1, total / budget)} label={`Budget of ${money(budget)}`} />
        )}
        <Text>Spent {money(total)}</Text>
      </Card>
      {rows.length === 0 && <Empty icon="gift" title="No gifts for this occasion" />}
      <List
        items={rows}
        render={(gift) => (
          <ListItem
            title={gift.title}
            subtitle={`${people.get(gift.personId)?.name ?? "Someone"} · ${STATUS_LABELS[gift.status]}`}
            trailing={priceText(gift.price)}
            onPress={() => navigate("Gift", { personId: gift.personId, id: gift.id })}
            onDelete={() => gifts.remove(gift.id)}
          />
        )}
      />
    </Screen>
  );
}
