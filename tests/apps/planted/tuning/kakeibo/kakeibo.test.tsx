import { test, expect, mount } from "graft";
import Main from "./screens/Main";
import { parseStatement } from "./statement";

test("記録した支出が一覧に出る", async () => {
  const screen = await mount(Main);
  await screen.tap("支出を記録");
  await screen.set("内容", "お弁当");
  await screen.set("金額", 680);
  await screen.tap("保存");
  expect(screen.text()).toContain("お弁当");
  expect(screen.text()).toContain("食費");
});

test("明細の行を読み取る", () => {
  const { lines } = parseStatement("2026/03/15 イオン 3,280円\n2026/03/16 薬局 540");
  expect(lines).toHaveLength(2);
  expect(lines[0]).toEqual({ date: "2026-03-15", memo: "イオン", amount: 3280 });
});
