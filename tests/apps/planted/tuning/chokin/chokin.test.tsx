import { test, expect, mount } from "graft";
import Main from "./screens/Main";
import { goals, savedFor } from "./data";

test("目標を作って入金する", async () => {
  const screen = await mount(Main);
  await screen.tap("目標を追加");
  await screen.set("名前", "沖縄旅行");
  await screen.set("目標額", 100000);
  await screen.tap("保存");
  await screen.tap("沖縄旅行");
  await screen.tap("入金する");
  await screen.set("金額", 25000);
  await screen.set("メモ", "給料日");
  await screen.tap("保存");
  expect(screen.text()).toContain("給料日");
  expect(screen.text()).toContain("あと75");
});

test("明細をまとめて取り込む", async () => {
  const id = goals.add({ name: "カメラ", target: 80000, kind: "shopping", deadline: null });
  const screen = await mount(Main);
  await screen.tap("カメラ");
  await screen.tap("まとめて入力");
  await screen.set("明細", "1/25 10,000円 給料日\n2/3 500 おつり");
  await screen.tap("取り込む");
  expect(savedFor(id)).toBe(10500);
});
