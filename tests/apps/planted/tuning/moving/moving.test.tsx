import { test, expect, mount } from "graft";
import Main from "./screens/Main";
import { addBox, items, rooms } from "./data";

test("a pasted list fills a new box", async () => {
  const screen = await mount(Main);
  await screen.tap("New box");
  await screen.set("Label", "Dishes");
  await screen.tap("Save");
  await screen.tap("#1 Dishes");
  await screen.tap("Paste a list");
  await screen.set("Contents", "6 plates\nmugs x4\nkettle");
  await screen.tap("Add to box");
  expect(screen.text()).toContain("mugs");
  expect(screen.text()).toContain("× 6");
});

test("search tells the box and the room", async () => {
  const boxId = addBox("Dishes", rooms.add({ name: "Kitchen" }), true);
  items.add({ boxId, name: "kettle", quantity: 1 });
  const screen = await mount(Main);
  await screen.tap("Find a thing");
  await screen.set("Search", "kett");
  expect(screen.text()).toContain("#1 Dishes, Kitchen");
});
