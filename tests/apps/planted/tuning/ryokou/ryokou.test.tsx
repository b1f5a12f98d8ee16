import { test, expect, mount } from "graft";
import Main from "./screens/Main";
import Trip from "./screens/Trip";
import { trips } from "./data";

test("旅行に場所を追加すると費用に入る", async () => {
  const screen = await mount(Main);
  await screen.tap("新しい旅行");
  await screen.set("旅行の名前", "京都旅行");
  await screen.tap("保存");
  await screen.tap("京都旅行");
  await screen.tap("場所を追加");
  await screen.set("場所", "清水寺");
  await screen.set("費用", 500);
  await screen.tap("保存");
  await screen.tap("費用を見る");
  expect(screen.text()).toContain("1人あたり 250円");
});

test("貼り付けた予定を取り込める", async () => {
  const id = trips.add({ name: "奈良", start: "2026-05-01", days: 2, people: 1, budget: null });
  const screen = await mount(Trip, { id });
  await screen.tap("まとめて追加");
  await screen.set("予定", "9:00 東大寺 800円\n13:00 奈良公園 100円");
  await screen.tap("取り込む");
  expect(screen.text()).toContain("東大寺");
  expect(screen.text()).toContain("合計 900円");
});
