import { test, expect, mount } from "graft";
import Main from "./screens/Main";

test("貼り付けた時間割が曜日ごとに出る", async () => {
  const screen = await mount(Main);
  await screen.tap("まとめて入力");
  await screen.set("時間割の文字", "月 国語 算数\n火 理科 体育");
  await screen.tap("取り込む");
  await screen.tap("火");
  expect(screen.text()).toContain("体育");
});

test("宿題を追加できる", async () => {
  const screen = await mount(Main);
  await screen.tap("宿題");
  await screen.tap("宿題を追加");
  await screen.set("内容", "音読");
  await screen.tap("保存");
  expect(screen.text()).toContain("音読");
  expect(screen.text()).toContain("明日まで");
});
