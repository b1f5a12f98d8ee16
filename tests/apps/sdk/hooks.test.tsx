import { Button, Text, expect, mount, test, useCallback, useMemo, useReducer, useRef, useState } from "graft";
import ReactByDefault, { useState as reactUseState } from "react";

test("updates in one handler are one render, and an updater sees the one before", async () => {
  const rendered: number[] = [];
  const screen = await mount(() => {
    const [count, setCount] = useState(0);
    rendered.push(count);
    const add = () => {
      setCount(count + 1);
      setCount(count + 1);
      setCount((latest) => latest * 10);
    };
    return <Button onPress={add}>Add</Button>;
  });
  await screen.tap("Add");
  expect(rendered).toEqual([0, 10]);
});

test("setting the same state renders nothing", async () => {
  let renders = 0;
  const screen = await mount(() => {
    const [, setValue] = useState(NaN);
    renders++;
    return <Button onPress={() => setValue(NaN)}>Set</Button>;
  });
  await screen.tap("Set");
  expect(renders).toBe(1);
});

test("an initialiser runs once, and setters and refs keep their identity", async () => {
  let initialised = 0;
  const identities = new Set();
  const screen = await mount(() => {
    const [count, setCount] = useState(() => ++initialised);
    identities.add(setCount).add(useRef(null));
    return <Button onPress={() => setCount(count + 1)}>{count}</Button>;
  });
  await screen.tap("1");
  expect([screen.text(), initialised, identities.size]).toEqual(["Button: 2", 1, 2]);
});

test("a reducer starts from its init and takes actions in order", async () => {
  const screen = await mount(() => {
    const [word, append] = useReducer(
      (word: string, letter: string) => word + letter,
      "a",
      (first) => first.toUpperCase(),
    );
    return <Button onPress={() => ["b", "c"].forEach((letter) => append(letter))}>{word}</Button>;
  });
  await screen.tap("A");
  expect(screen.text()).toBe("Button: Abc");
});

test("useMemo and useCallback change only with their dependencies", async () => {
  const computed: number[] = [];
  const callbacks = new Set();
  const screen = await mount(() => {
    const [count, setCount] = useState(0);
    const half = Math.floor(count / 2);
    useMemo(() => computed.push(half), [half]);
    callbacks.add(useCallback(() => half, [half]));
    return <Button onPress={() => setCount(count + 1)}>Add</Button>;
  });
  for (let taps = 0; taps < 3; taps++) await screen.tap("Add");
  expect([computed, callbacks.size]).toEqual([[0, 1], 2]);
});

test("changing a ref renders nothing", async () => {
  const screen = await mount(() => {
    const taps = useRef(0);
    return <Button onPress={() => taps.current++}>{taps.current}</Button>;
  });
  await screen.tap("0");
  expect(screen.text()).toBe("Button: 0");
});

test("state that is set while rendering settles before it is drawn", async () => {
  const screen = await mount(() => {
    const [count, setCount] = useState(0);
    if (count < 3) setCount(count + 1);
    return <Text>{count}</Text>;
  });
  expect(screen.text()).toBe("Text: 3");
});

test("a hook outside a component says where hooks belong", () => {
  expect(() => useState(0)).toThrow("useState() was called outside a component");
});

test("the hooks of react are the hooks of graft", () => {
  expect(new Set([reactUseState, ReactByDefault.useState, React.useState, useState]).size).toBe(1);
});
