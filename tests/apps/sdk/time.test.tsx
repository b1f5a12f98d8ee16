import { Text, expect, mount, test, useEffect, useState, useToday } from "graft";

const sleep = (ms: number) => new Promise((wake) => setTimeout(wake, ms));

test("timers fire after microtasks, by time and then in the order that they were made", async () => {
  const fired: string[] = [];
  const note = (name: string) => fired.push(name);
  setTimeout(note, 20, "late");
  setTimeout(note, 10, "first");
  setTimeout(note, 10, "second");
  setTimeout(note, 0, "at once");
  clearTimeout(setTimeout(note, 5, "cleared"));
  queueMicrotask(() => note("microtask"));
  await sleep(30);
  expect(fired).toEqual(["microtask", "at once", "first", "second", "late"]);
});

test("an interval keeps its beat on the test's clock, until it clears itself", async () => {
  const start = Date.now();
  const beats: number[] = [];
  const timer = setInterval(() => beats.push(Date.now() - start) === 3 && clearInterval(timer), 60_000);
  await sleep(3_600_000);
  expect(beats).toEqual([60_000, 120_000, 180_000]);
});

test("a loop of zero-delay timers through effects settles, and goes on as time passes", async () => {
  let latest = 0;
  const screen = await mount(() => {
    const [count, setCount] = useState(0);
    latest = count;
    useEffect(() => void setTimeout(() => setCount(count + 1), 0), [count]);
    return null;
  });
  const settledAt = latest;
  await screen.wait(400);
  expect([settledAt, latest]).toEqual([6, 106]);
});

test("useToday redraws at local midnight, and not before", async () => {
  const now = new Date();
  const midnight = new Date(now.getFullYear(), now.getMonth(), now.getDate() + 1);
  const tomorrow = new Date(midnight.getTime() - midnight.getTimezoneOffset() * 60_000)
    .toISOString()
    .slice(0, 10);
  const screen = await mount(() => <Text>{useToday()}</Text>);
  const before = screen.text();
  await screen.wait(midnight.getTime() - now.getTime() - 1);
  expect(screen.text()).toBe(before);
  await screen.wait(1);
  expect([before < screen.text(), screen.text()]).toEqual([true, `Text: ${tomorrow}`]);
});
