import {
  useState,
  useStored,
  confirm,
  toast,
  Screen,
  Button,
  Select,
  List,
  ListItem,
  Empty,
  Dialog,
  TextField,
  NumberField,
} from "graft";
import { clients, entries, money, hoursText, CURRENCIES } from "../data";

type Draft = { id?: string; name: string; rate: number | null };

export default function Clients() {
  const [currency, setCurrency] = useStored("currency", "EUR");
  const [draft, setDraft] = useState<Draft | null>(null);
  const rows = clients.query({ orderBy: "name" });
  function save() {
    const name = draft?.name.trim();
    if (!draft || !name) return;
    if ([...rows].some((c) => c.id !== draft.id && c.name.toLowerCase() === name.toLowerCase())) {
      toast("There is a client with that name.");
      return;
    }
    const fields = { name, rate: draft.rate ?? 0 };
    if (draft.id) clients.update(draft.id, fields);
    else clients.add(fields);
    setDraft(null);
  }
  async function remove(id: string) {
    setDraft(null);
    if (!(await confirm("Delete this client and all their hours?"))) return;
    for (const entry of [...entries.query({ where: { clientId: id } })]) entries.remove(entry.id);
    clients.remove(id);
  }
  return (
    <Screen
      title="Clients"
      action={
        <Button icon="plus" onPress={() => setDraft({ name: "", rate: null })}>
          New client
        </Button>
      }
    >
      <Select
        label="Currency"
        options={CURRENCIES}
        value={currency}
        onChange={(v) => setCurrency(String(v))}
      />
      {rows.length === 0 && <Empty icon="briefcase" title="No clients yet" />}
      <List
        items={rows}
        render={(c) => (
          <ListItem
            title={c.name}
            subtitle={`${money(c.rate)} an hour`}
            trailing={hoursText(entries.sum("hours", { clientId: c.id }))}
            onPress={() => setDraft({ id: c.id, name: c.name, rate: c.rate })}
          />
        )}
      />
      <Dialog
        open={draft !== null}
        title={draft?.id ? "Edit client" : "Add a client"}
        onClose={() => setDraft(null)}
      >
        <TextField
          label="Name"
          value={draft?.name ?? ""}
          onChange={(name) => setDraft((d) => d && { ...d, name })}
        />
        <NumberField
          label="Hourly rate"
          min={0}
          value={draft?.rate ?? null}
          onChange={(rate) => setDraft((d) => d && { ...d, rate })}
        />
        <Button disabled={!draft?.name.trim()} onPress={save}>
          Save
        </Button>
        {draft?.id && (
          <Button variant="danger" onPress={() => remove(draft.id!)}>
            Delete client
          </Button>
        )}
      </Dialog>
    </Screen>
  );
}
