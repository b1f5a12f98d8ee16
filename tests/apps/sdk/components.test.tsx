import {
  Button,
  Column,
  Fragment,
  Text,
  createContext,
  expect,
  memo,
  mount,
  test,
  useContext,
  useState,
} from "graft";

function Counter({ name }: { name: string }) {
  const [count, setCount] = useState(0);
  return <Button onPress={() => setCount(count + 1)}>{`${name}${count}`}</Button>;
}

/** Counts once on "a", then turns from one content to the other, and gives the counters' labels. */
async function countersAfterTurning(content: (turned: boolean) => unknown): Promise<string[]> {
  const screen = await mount(() => {
    const [turned, setTurned] = useState(false);
    return (
      <Column>
        {content(turned)}
        <Button onPress={() => setTurned(true)}>Turn</Button>
      </Column>
    );
  });
  await screen.tap("a0");
  await screen.tap("Turn");
  return screen.text().match(/\w\d/g)!;
}

test("state follows its key", async () => {
  const content = (turned: boolean) =>
    [...(turned ? "cba" : "ab")].map((name) => <Counter key={name} name={name} />);
  expect(await countersAfterTurning(content)).toEqual(["c0", "b0", "a1"]);
});

test("state follows the key of a fragment", async () => {
  const content = (turned: boolean) =>
    [...(turned ? "ba" : "ab")].map((name) => (
      <Fragment key={name}>
        <Counter name={name} />
      </Fragment>
    ));
  expect(await countersAfterTurning(content)).toEqual(["b0", "a1"]);
});

test("state without a key follows its position", async () => {
  const content = (turned: boolean) => [...(turned ? "ba" : "ab")].map((name) => <Counter name={name} />);
  expect(await countersAfterTurning(content)).toEqual(["b1", "a0"]);
});

test("a child that renders nothing still holds its position", async () => {
  const content = (turned: boolean) => (
    <>
      {turned && <Counter name="b" />}
      <Counter name="a" />
    </>
  );
  expect(await countersAfterTurning(content)).toEqual(["b0", "a1"]);
});

test("another key starts afresh", async () => {
  expect(await countersAfterTurning((turned) => <Counter key={`${turned}`} name="a" />)).toEqual(["a0"]);
});

test("another parent starts afresh", async () => {
  const counter = <Counter name="a" />;
  expect(await countersAfterTurning((turned) => (turned ? <Column>{counter}</Column> : counter))).toEqual([
    "a0",
  ]);
});

test("memo renders again only for props that differ, by its own comparison if it has one", async () => {
  const rendered: string[] = [];
  const Note = ({ text }: { text: string }) => void rendered.push(text);
  const Shallow = memo(Note);
  const Frozen = memo(Note, () => true);
  const screen = await mount(() => {
    const [count, setCount] = useState(0);
    return (
      <>
        <Shallow text="same" />
        <Shallow text={`shallow ${count}`} />
        <Frozen text={`frozen ${count}`} />
        <Button onPress={() => setCount(1)}>Next</Button>
      </>
    );
  });
  await screen.tap("Next");
  expect(rendered).toEqual(["same", "shallow 0", "frozen 0", "shallow 1"]);
});

test("a context gives its nearest provider's value or its default, and reaches through memo", async () => {
  const Theme = createContext("default");
  const Shown = memo(() => <Text>{useContext(Theme)}</Text>);
  const screen = await mount(() => {
    const [theme, setTheme] = useState("light");
    return (
      <>
        <Shown />
        <Theme.Provider value={theme}>
          <Shown />
          <Theme.Provider value="inner">
            <Shown />
          </Theme.Provider>
        </Theme.Provider>
        <Button onPress={() => setTheme("dark")}>Darken</Button>
      </>
    );
  });
  await screen.tap("Darken");
  expect(screen.text().match(/(?<=Text: ).+/g)).toEqual(["default", "dark", "inner"]);
});

test("bare text and numbers are drawn, and null and booleans are not", async () => {
  const screen = await mount(
    <Column>
      {null}
      {false}bare
      <Text>
        {0} of <Text bold>8</Text>
        {true}
      </Text>
    </Column>,
  );
  expect(screen.text()).toBe("Column\n  Text: bare\n  Text: 0 of 8");
});
