import { test, expect, mount } from "graft";
import { friends, outings } from "./data";
import Main from "./screens/Main";

test("支払いを2人で割る", async () => {
  friends.add({ name: "そうた" });
  friends.add({ name: "はるか" });
  const screen = await mount(Main);
  await screen.tap("おでかけを追加");
  await screen.set("行き先", "鎌倉");
  await screen.tap("保存");
  await screen.tap("鎌倉");
  await screen.tap("支払いを追加");
  await screen.set("内容", "お茶");
  await screen.set("金額", 900);
  await screen.tap("保存");
  await screen.tap("精算");
  expect(screen.text()).toContain("はるか → そうた");
  expect(screen.text()).toContain("450円");
});

test("メモから取り込む", async () => {
  const memberIds = [friends.add({ name: "そうた" }), friends.add({ name: "はるか" })];
  outings.add({ title: "鎌倉", day: "2026-04-05", memberIds });
  const screen = await mount(Main);
  await screen.tap("鎌倉");
  await screen.tap("まとめて入力");
  await screen.set("メモ", "バス 400円 はるか\nだんご 300 そうた");
  await screen.tap("取り込む");
  expect(screen.text()).toContain("700円");
});
