import { test, expect, mount } from "graft";
import Main from "./screens/Main";

test("pasted songs are listed", async () => {
  const screen = await mount(Main);
  await screen.tap("Paste songs");
  await screen.set("Song list", "Paper Boats, 3:45, G\nLate Tram, 4:10, Am");
  await screen.tap("Add all");
  expect(screen.text()).toContain("Late Tram");
  expect(screen.text()).toContain("7:55");
});

test("a song goes into the set of a gig", async () => {
  const screen = await mount(Main);
  await screen.tap("New song");
  await screen.set("Title", "Paper Boats");
  await screen.set("Length", "3:45");
  await screen.tap("Save");
  await screen.tap("Gigs");
  await screen.tap("New gig");
  await screen.set("Venue", "The Old Mill");
  await screen.tap("Save");
  await screen.tap("The Old Mill");
  await screen.tap("Add songs");
  await screen.tap("Paper Boats");
  await screen.tap("Done");
  expect(screen.text()).toContain("41:15 to spare");
});
