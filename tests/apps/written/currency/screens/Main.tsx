import {
  useEffect,
  useState,
  useStored,
  useToday,
  Screen,
  Card,
  Row,
  Text,
  Button,
  NumberField,
  Select,
  List,
  ListItem,
  Empty,
  Progress,
} from "graft";
import { convert, dayText, isFresh, money, nameOf, rateText, refreshRates, savedRates } from "../rates";

export default function Main() {
  const today = useToday();
  const rates = savedRates();
  const [amount, setAmount] = useStored<number | null>("amount", 100);
  const [pair, setPair] = useStored("pair", { from: "EUR", to: "USD" });
  const [status, setStatus] = useState<"idle" | "loading" | "failed">("idle");

  async function refresh() {
    setStatus("loading");
    try {
      await refreshRates();
      setStatus("idle");
    } catch {
      setStatus("failed");
    }
  }
  useEffect(() => {
    if (!isFresh(savedRates())) refresh();
  }, [today]);

  if (!rates) {
    return (
      <Screen title="Currency">
        {status === "failed" ? (
          <Empty
            icon="wifi-off"
            title="No rates yet"
            message="Connect once to get the rates. After that, it works offline."
          >
            <Button onPress={refresh}>Try again</Button>
          </Empty>
        ) : (
          <Progress label="Getting the rates…" />
        )}
      </Screen>
    );
  }

  const codes = Object.keys(rates.perEuro).sort();
  // A currency can drop out of the table.
  const from = codes.includes(pair.from) ? pair.from : "EUR";
  const to = codes.includes(pair.to) ? pair.to : "EUR";
  const options = codes.map((code) => ({ label: `${code} – ${nameOf(code)}`, value: code }));
  const others = codes.filter((code) => code !== from && code !== to);

  return (
    <Screen title="Currency">
      <NumberField label="Amount" min={0} value={amount} onChange={setAmount} />
      <Select
        label="From"
        options={options}
        value={from}
        onChange={(code) => setPair({ from: String(code), to })}
      />
      <Select
        label="To"
        options={options}
        value={to}
        onChange={(code) => setPair({ from, to: String(code) })}
      />
      <Card>
        <Text variant="display" align="center">
          {money(convert(rates, amount, from, to), to)}
        </Text>
        <Text
          color="muted"
          align="center"
        >{`1 ${from} = ${rateText(convert(rates, 1, from, to) ?? 0)} ${to}`}</Text>
        <Button variant="secondary" icon="arrow-up-down" onPress={() => setPair({ from: to, to: from })}>
          Swap
        </Button>
      </Card>
      <Row align="center">
        <Text grow variant="caption" color={status === "failed" ? "warning" : "muted"}>
          {status === "failed"
            ? `Couldn't update. Using saved rates from ${dayText(rates.date)}.`
            : `Rates from ${dayText(rates.date)}. New ones come each working day.`}
        </Text>
        <Button variant="text" icon="refresh-cw" disabled={status === "loading"} onPress={refresh}>
          Refresh
        </Button>
      </Row>
      {others.length > 0 && <Text variant="heading">In other currencies</Text>}
      <List>
        {others.map((code) => (
          <ListItem
            key={code}
            title={nameOf(code)}
            trailing={money(convert(rates, amount, from, code), code)}
            onPress={() => setPair({ from, to: code })}
          />
        ))}
      </List>
    </Screen>
  );
}
