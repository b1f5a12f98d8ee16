import {
  Button,
  Checkbox,
  Column,
  List,
  ListItem,
  Text,
  TextField,
  expect,
  mount,
  test,
  useState,
} from "graft";

test("mount passes props to a component", async () => {
  const screen = await mount(({ name }: { name: string }) => <Text>{name}</Text>, { name: "Ada" });
  expect(screen.text()).toBe("Text: Ada");
});

test("set, submit, tap and delete reach their handlers", async () => {
  const screen = await mount(() => {
    const [draft, setDraft] = useState("");
    const [done, setDone] = useState(false);
    const [items, setItems] = useState(["Tea", "Jam"]);
    return (
      <Column>
        <TextField
          label="Name"
          value={draft}
          onChange={setDraft}
          onSubmit={(text) => setItems([...items, text])}
        />
        <Checkbox label="Done" value={done} onChange={setDone} />
        <List>
          {items.map((item) => (
            <ListItem
              key={item}
              title={item}
              onDelete={() => setItems(items.filter((other) => other !== item))}
            />
          ))}
        </List>
      </Column>
    );
  });
  await screen.set("Name", "Rye");
  await screen.submit("Name");
  await screen.tap("Done");
  await screen.delete("Tea");
  expect(screen.text().split("\n")).toEqual([
    "Column",
    "  TextField: Name [Rye]",
    "  Checkbox: [x] Done",
    "  List",
    "    ListItem: Jam",
    "    ListItem: Rye",
  ]);
});

test("a label is matched whole, and nth picks among equals", async () => {
  const pressed: number[] = [];
  const buttons = ["Go on", "Go", "Go"].map((label, index) => (
    <Button onPress={() => pressed.push(index)}>{label}</Button>
  ));
  const screen = await mount(<Column>{buttons}</Column>);
  await screen.tap("Go");
  await screen.tap("Go", { nth: 2 });
  expect(pressed).toEqual([1, 2]);
});

test("a control that is missing or disabled fails the test", async () => {
  const screen = await mount(<Button disabled>Save</Button>);
  expect(() => screen.tap("Send")).toThrow('There is nothing called "Send" to tap. There is: Save.');
  expect(() => screen.tap("Save")).toThrow('"Save" is disabled.');
});
