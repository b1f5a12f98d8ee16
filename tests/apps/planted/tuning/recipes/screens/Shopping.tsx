import { useState, share, Screen, Row, TextField, Button, Checkbox, Empty } from "graft";
import { mergeInto, useShopping } from "../model";
import { formatIngredient, parseIngredients } from "../ingredients";

export default function Shopping() {
  const [items, setItems] = useShopping();
  const [text, setText] = useState("");
  const open = items.filter((item) => !item.bought);

  function add() {
    setItems((list) => mergeInto(list, parseIngredients(text)));
    setText("");
  }

  function tick(id: string, bought: boolean) {
    setItems((list) => list.map((item) => (item.id === id ? { ...item, bought } : item)));
  }

  return (
    <Screen title="Shopping list">
      <Row>
        <TextField grow label="Item" placeholder="1 l milk" value={text} onChange={setText} onSubmit={add} />
        <Button disabled={!text.trim()} onPress={add}>
          Add
        </Button>
      </Row>
      {items.length === 0 && <Empty icon="shopping-cart" title="Nothing to buy" />}
      {items.map((item) => (
        <Checkbox
          key={item.id}
          label={formatIngredient(item)}
          value={item.bought}
          onChange={(bought) => tick(item.id, bought)}
        />
      ))}
      <Row>
        <Button
          variant="secondary"
          disabled={open.length === items.length}
          onPress={() => setItems((list) => list.filter((item) => !item.bought))}
        >
          Clear bought
        </Button>
        <Button
          variant="text"
          disabled={open.length === 0}
          onPress={() => share({ text: open.map(formatIngredient).join("\n") })}
        >
          Share
        </Button>
      </Row>
    </Screen>
  );
}
