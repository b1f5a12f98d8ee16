import { useState, back, Screen, Row, Text, TextField, NumberField, Select, Stepper, Button } from "graft";
import { wines, KINDS } from "../data";

export default function Edit({ id }: { id?: string }) {
  const old = id ? wines.get(id) : undefined;
  const [name, setName] = useState(old?.name ?? "");
  const [kind, setKind] = useState(old?.kind ?? "Red");
  const [vintage, setVintage] = useState<number | null>(old?.vintage ?? null);
  const [stock, setStock] = useState(old?.stock ?? 1);
  const [price, setPrice] = useState<number | null>(old?.price ?? null);
  const [from, setFrom] = useState<number | null>(old?.from ?? null);
  const [until, setUntil] = useState<number | null>(old?.until ?? null);
  const backwards = from !== null && until !== null && until < from;
  const plain = { useGrouping: false };
  function save() {
    const fields = { name: name.trim(), kind, vintage, stock, price, from, until };
    if (old) wines.update(old.id, fields);
    else wines.add(fields);
    back();
  }
  return (
    <Screen
      title={old ? "Edit bottles" : "New bottles"}
      action={
        <Button disabled={!name.trim() || backwards} onPress={save}>
          Save
        </Button>
      }
    >
      <TextField label="Name" placeholder="Barolo" value={name} onChange={setName} />
      <Select label="Kind" options={KINDS} value={kind} onChange={(value) => setKind(String(value))} />
      <NumberField label="Vintage" placeholder="2019" format={plain} value={vintage} onChange={setVintage} />
      <Stepper label="Bottles" min={0} max={999} value={stock} onChange={setStock} />
      <NumberField label="Price per bottle" min={0} value={price} onChange={setPrice} />
      <Row>
        <NumberField grow label="Drink from" format={plain} value={from} onChange={setFrom} />
        <NumberField grow label="Drink until" format={plain} value={until} onChange={setUntil} />
      </Row>
      {backwards && <Text color="danger">The last year is before the first.</Text>}
    </Screen>
  );
}
