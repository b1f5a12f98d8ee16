import { Button, Text, expect, memo, mount, store, test, useMemo, useState, useStored } from "graft";

test("null is a value, and only a missing key gives the fallback", () => {
  store.set("kept", null);
  store.set("gone", 1);
  store.delete("gone");
  expect([store.get("kept", 7), store.get("gone", 7), store.get("gone")]).toEqual([null, 7, undefined]);
});

test("each test starts with no data", () => {
  expect(store.list("")).toEqual([]);
});

test("a value is stored as a copy", () => {
  const items = ["a"];
  store.set("items", items);
  items.push("b");
  store.get<string[]>("items").push("c");
  expect(store.get("items")).toEqual(["a"]);
});

test("list gives whole keys in order, a page at a time, in either direction", () => {
  for (const key of ["day:3", "day:1", "days", "day:2", "da"]) store.set(key, key.length);
  const keys = (options: object) => store.list("day:", options).map(([key]) => key);
  expect(store.list("day:", { limit: 2 })).toEqual([
    ["day:1", 5],
    ["day:2", 5],
  ]);
  expect(keys({ after: "day:1" })).toEqual(["day:2", "day:3"]);
  expect(keys({ reverse: true, limit: 1 })).toEqual(["day:3"]);
  expect(keys({ reverse: true, after: "day:3" })).toEqual(["day:2", "day:1"]);
});

test("a value past a limit is refused by name, and the old one stays", () => {
  store.set("value", "old");
  expect(() => store.set("value", "x".repeat(4 << 20))).toThrow("4 MiB");
  expect(() => store.set("value", JSON.parse("[".repeat(101) + "]".repeat(101)))).toThrow("100 levels");
  expect(store.get("value")).toBe("old");
});

test("useStored writes nothing until it is set, and its setter takes a function", async () => {
  const screen = await mount(() => {
    const [count, setCount] = useStored("count", 5);
    return (
      <Button onPress={() => [1, 2].forEach((step) => setCount((latest) => latest + step))}>{count}</Button>
    );
  });
  expect(store.list("")).toEqual([]);
  await screen.tap("5");
  expect([screen.text(), store.get("count")]).toEqual(["Button: 8", 8]);
});

test("useStored follows its key", async () => {
  store.set("a", "first");
  const screen = await mount(() => {
    const [key, setKey] = useState("a");
    return <Button onPress={() => setKey("b")}>{useStored(key, "empty")[0]}</Button>;
  });
  await screen.tap("first");
  expect(screen.text()).toBe("Button: empty");
});

test("a write redraws what read the store while rendering, through memo and useMemo too", async () => {
  const Direct = memo(() => <Text>{store.get("word", "none")}</Text>);
  const Derived = () => <Text>{useMemo(() => store.list("w").length, [])}</Text>;
  const screen = await mount(
    <>
      <Direct />
      <Derived />
    </>,
  );
  store.set("word", "new");
  expect(screen.text()).toBe("Column\n  Text: new\n  Text: 1");
});
