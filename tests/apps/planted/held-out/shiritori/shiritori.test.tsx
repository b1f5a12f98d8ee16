import { test, expect, mount } from "graft";
import Main from "./screens/Main";
import Words from "./screens/Words";

test("「ん」がつくと負ける", async () => {
  const screen = await mount(Main);
  for (const name of ["はるか", "そうた"]) {
    await screen.set("名前", name);
    await screen.tap("追加");
  }
  await screen.tap("新しいゲーム");
  for (const word of ["りんご", "ごはん"]) {
    await screen.set("ことば", word);
    await screen.tap("答える");
  }
  expect(screen.text()).toContain("はるかさんの勝ち");
});

test("貼り付けたことばが単語帳に入る", async () => {
  const screen = await mount(Words);
  await screen.tap("貼り付け");
  await screen.set("単語リスト", "林檎、りんご\nゴリラ");
  await screen.tap("取り込む");
  expect(screen.text()).toContain("全2語");
  expect(screen.text()).toContain("ごりら");
});
