import { Button, ToolError, back, confirm, expect, mount, navigate, store, test, toast } from "graft";
import Main from "./screens/Main";

test("navigate passes its props, and back finds the screen below as it was left", async () => {
  const screen = await mount(Main);
  await screen.tap("Count");
  await screen.tap("Open");
  expect(screen.text()).toBe("Screen: About Ada\n  Button: Back");
  await screen.tap("Back");
  expect(screen.text()).toBe("Screen: Main 1\n  Button: Count\n  Button: Open");
  expect(store.get("left")).toBe("Ada");
});

test("back on the first screen stays there", async () => {
  const screen = await mount(<Button onPress={back}>Back</Button>);
  await screen.tap("Back");
  expect(screen.text()).toBe("Button: Back");
});

test("an unknown screen is answered with those that there are", async () => {
  await mount(Main);
  expect(() => navigate("Details")).toThrow('There is no screen "Details". This app has: Detail, Main.');
});

test("confirm blocks the screen, and gives the person's answer", async () => {
  const answers: boolean[] = [];
  const screen = await mount(<Button onPress={async () => answers.push(await confirm("Sure?"))}>Ask</Button>);
  await screen.tap("Ask");
  expect(screen.text()).toBe("Button: Ask\nConfirm: Sure?\n  Button: OK\n  Button: Cancel");
  expect(() => screen.tap("Ask")).toThrow('The screen is asking "Sure?"');
  await screen.tap("Cancel");
  await screen.tap("Ask");
  await screen.tap("OK");
  expect([answers, screen.text()]).toEqual([[false, true], "Button: Ask"]);
});

test("a toast is shown, and so is a ToolError that nothing catches", async () => {
  const save = async () => {
    toast("Saving");
    throw new ToolError("It needs a name");
  };
  const screen = await mount(<Button onPress={save}>Save</Button>);
  await screen.tap("Save");
  expect(screen.text()).toBe("Button: Save\nToast: Saving\nToast: It needs a name");
});
