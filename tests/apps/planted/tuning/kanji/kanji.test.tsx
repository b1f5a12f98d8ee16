import { test, expect, mount } from "graft";
import Main from "./screens/Main";
import Words from "./screens/Words";
import { words } from "./data";

test("pasted words are listed", async () => {
  const screen = await mount(Words);
  await screen.tap("まとめて追加");
  await screen.set("リスト", "山 やま、さん mountain\n学校 がっこう school");
  await screen.tap("取り込む");
  expect(screen.text()).toContain("やま、さん");
  expect(words.count()).toBe(2);
});

test("a right reading is counted", async () => {
  const list = await mount(Words);
  await list.tap("追加");
  await list.set("漢字", "川");
  await list.set("読み", "かわ");
  await list.tap("保存");
  const screen = await mount(Main);
  await screen.tap("練習を始める");
  await screen.set("答え", "かわ");
  await screen.tap("答え合わせ");
  await screen.tap("次へ");
  expect(screen.text()).toContain("1問中 1問正解");
});
