import { Button, Checkbox, Text, expect, mount, test, useEffect, useState } from "graft";

test("children's effects run first, and every clean-up before any effect", async () => {
  const events: string[] = [];
  function useLogged(name: string, count: number) {
    useEffect(() => {
      events.push(`+${name}${count}`);
      return () => events.push(`-${name}${count}`);
    }, [count]);
  }
  function Child({ count }: { count: number }) {
    useLogged("child", count);
    return null;
  }
  const screen = await mount(() => {
    const [count, setCount] = useState(0);
    useLogged("parent", count);
    return (
      <>
        <Child count={count} />
        <Button onPress={() => setCount(1)}>Next</Button>
      </>
    );
  });
  await screen.tap("Next");
  expect(events).toEqual(["+child0", "+parent0", "-child0", "-parent0", "+child1", "+parent1"]);
});

test("an effect runs after every render without dependencies, and once with none listed", async () => {
  const runs = { always: 0, once: 0 };
  const screen = await mount(() => {
    const [count, setCount] = useState(0);
    useEffect(() => void runs.always++);
    useEffect(() => void runs.once++, []);
    return <Button onPress={() => setCount(count + 1)}>Add</Button>;
  });
  await screen.tap("Add");
  await screen.tap("Add");
  expect(runs).toEqual({ always: 3, once: 1 });
});

test("a component that goes cleans up", async () => {
  let ticks = 0;
  function Ticker() {
    useEffect(() => {
      const timer = setInterval(() => ticks++, 1000);
      return () => clearInterval(timer);
    }, []);
    return null;
  }
  const screen = await mount(() => {
    const [on, setOn] = useState(true);
    return (
      <>
        <Checkbox label="On" value={on} onChange={setOn} />
        {on && <Ticker />}
      </>
    );
  });
  await screen.wait(2500);
  await screen.set("On", false);
  await screen.wait(5000);
  expect(ticks).toBe(2);
});

test("state that an effect sets after an await is drawn", async () => {
  const screen = await mount(() => {
    const [text, setText] = useState("waiting");
    useEffect(() => void Promise.resolve("loaded").then(setText), []);
    return <Text>{text}</Text>;
  });
  expect(screen.text()).toBe("Text: loaded");
});
