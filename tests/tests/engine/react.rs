//! React's order of work, its rarer names, and modules that pass a type on.

use graft_tests::rig::{Rig, file, tap};

/// Each case is a test of the app's own, so a proposal that passes has passed them all.
const CASES: &str = r#"import { Button, Column, Text, expect, mount, navigate, store, test, useStored } from "graft";
import { Children, forwardRef, useDeferredValue, useEffect, useImperativeHandle, useLayoutEffect, useRef, useState,
  useSyncExternalStore, useTransition } from "react";

for (const [name, use] of [["useState", useState], ["useStored", (initial) => useStored("n", initial)]]) {
  test(`what an updater of ${name} sets comes after its own result`, async () => {
    const screen = await mount(() => {
      const [left, setLeft] = use(1);
      return <Button onPress={() => setLeft(() => (setLeft(300), 0))}>{left}</Button>;
    });
    await screen.tap("1");
    expect(screen.text()).toBe("Button: 300");
  });
}

test("layout effects run first", async () => {
  const order = [];
  function Child() { useEffect(() => void order.push("child"), []); return null; }
  await mount(() => {
    useEffect(() => void order.push("parent"), []);
    useLayoutEffect(() => void order.push("layout"), []);
    return <Child />;
  });
  expect(order).toEqual(["layout", "child", "parent"]);
});

test("a ref is forwarded, and children are counted", async () => {
  const Box = forwardRef(({ children }, ref) => {
    useImperativeHandle(ref, () => Children.toArray(children).length);
    return null;
  });
  let ref;
  await mount(() => <Box ref={(ref = useRef(null))}>a{null}{["b", "c"]}</Box>);
  expect(ref.current).toBe(3);
});

test("an outside store, a transition and a deferred value arrive", async () => {
  let [value, listener] = [1, undefined];
  const subscribe = (onChange) => ((listener = onChange), () => {});
  const screen = await mount(() => {
    const shown = useDeferredValue(useSyncExternalStore(subscribe, () => value));
    const [, start] = useTransition();
    return <Button onPress={() => start(() => listener(value++))}>{shown}</Button>;
  });
  await screen.tap("1");
  expect(screen.text()).toBe("Button: 2");
});"#;

#[test]
fn hooks_behave_as_in_react() {
    let report = Rig::new().offer([file("a/react.test.tsx", CASES)]).report;
    assert_eq!(report.selftests.iter().filter(|test| test.name.contains('›')).count(), 5);
}

#[test]
fn a_covered_screen_renders_only_once_it_is_uncovered() {
    let rig = Rig::with([
        file(
            "a/screens/Main.tsx",
            r#"import { Button, navigate, store } from "graft";
let renders = 0;
export default () => <Button a11yLabel="Open" onPress={() => navigate("Top")}>{store.get("n", 0)} after {++renders}</Button>;"#,
        ),
        file(
            "a/screens/Top.tsx",
            r#"import { Button, Column, back, store } from "graft";
export default () => <Column><Button onPress={() => store.set("n", store.get("n", 0) + 1)}>More</Button><Button onPress={back}>Done</Button></Column>;"#,
        ),
    ]);
    let app = rig.open("a");
    for label in ["Open", "More", "More", "More"] {
        tap(&app, label).unwrap();
    }
    assert_eq!(tap(&app, "Done").unwrap(), "Button: 3 after 2");
}

#[test]
fn a_type_may_be_passed_on_like_a_value() {
    let rig = Rig::with([
        file(
            "a/items.ts",
            "export interface Item {}\ntype Id = string;\nexport { Id };\nexport const one = 1;",
        ),
        file("a/all.ts", r#"export * from "./items";"#),
        file(
            "a/index.ts",
            "export { Item, one } from \"./all\";\nimport { Id } from \"./items\";\nexport { Id };",
        ),
        file(
            "a/tools/names.ts",
            r#"import { tool } from "graft"; import { one } from "../index";
export default tool({ description: "For a test.", run: () => one, selftest() {} });"#,
        ),
    ]);
    assert_eq!(rig.restart().call("names").unwrap(), 1);
}
