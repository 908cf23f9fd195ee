import { expect, test } from "vitest";
import { dailyRunOf } from "./dailies.ts";

const DAY = "2026-12-25";
const game = {
  id: "aim",
  boards: () =>
    ["mouse", "touch"].map((id) => ({ id, mode: "daily", medals: [10, 20, 30] as [number, number, number] })),
};
const run = (id: string, score: number, board?: string) => ({
  id,
  game: "aim",
  version: 1,
  day: DAY,
  score,
  board,
  durationMs: 1,
  finishedAt: 1,
});

test("a date shows its ranked daily, and of two on different devices the one with the better medal", () => {
  const [unranked, none, bronze, gold] = [
    run("a", 99),
    run("b", 5, "touch"),
    run("c", 10, "touch"),
    run("d", 30, "mouse"),
  ];
  expect(dailyRunOf([unranked], game, DAY)).toBe(unranked);
  expect(dailyRunOf([unranked, none], game, DAY)).toBe(none);
  expect(dailyRunOf([bronze, gold], game, DAY)).toBe(gold);
  expect(dailyRunOf([gold, bronze], game, DAY)).toBe(gold);
  expect(dailyRunOf([gold], game, "2026-12-26")).toBeUndefined();
});
