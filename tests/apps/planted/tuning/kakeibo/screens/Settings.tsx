import {
  useState,
  confirm,
  toast,
  Screen,
  Row,
  Text,
  TextField,
  NumberField,
  Button,
  List,
  ListItem,
} from "graft";
import { OTHER, useBudget, useCategories, useEntries, type Category } from "../model";

export default function Settings() {
  const [budget, setBudget] = useBudget();
  const [categories, setCategories] = useCategories();
  const [entries, setEntries] = useEntries();
  const [name, setName] = useState("");

  function add() {
    const trimmed = name.trim();
    if (!trimmed) return;
    if (categories.some((category) => category.name === trimmed)) return toast("同じ名前の費目があります");
    setCategories((all) => [...all, { id: crypto.randomUUID(), name: trimmed }]);
    setName("");
  }

  async function remove({ id, name }: Category) {
    if (!(await confirm(`「${name}」を削除しますか？支出は「その他」に移ります。`))) return;
    setEntries((all) =>
      all.map((entry) => (entry.categoryId === id ? { ...entry, categoryId: OTHER.id } : entry)),
    );
    setCategories((all) => all.filter((category) => category.id !== id));
  }

  return (
    <Screen title="予算と費目">
      <NumberField label="毎月の予算" value={budget} min={0} onChange={setBudget} />
      <Text variant="heading">費目</Text>
      <Row>
        <TextField grow label="新しい費目" value={name} onChange={setName} onSubmit={add} />
        <Button onPress={add}>追加</Button>
      </Row>
      <List>
        {categories.map((category) => (
          <ListItem
            key={category.id}
            title={category.name}
            trailing={`${entries.filter((entry) => entry.categoryId === category.id).length}件`}
            onDelete={category.id === OTHER.id ? undefined : () => remove(category)}
          />
        ))}
      </List>
    </Screen>
  );
}
