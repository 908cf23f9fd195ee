import { expect, test } from "vitest";
import { accuracy, bestRunOf, comboScores, standingOf, streakOf } from "./index.ts";
import { run } from "./run.fixture.ts";

test("the k-th of a combo scores k times its value", () => {
  expect(comboScores([9, 12, 12])).toEqual([9, 24, 36]);
  expect(comboScores([])).toEqual([]);
});

test("accuracy is hits over attempts, and there is none before the first", () => {
  expect([accuracy(3, 4), accuracy(0, 4), accuracy(0, 0)]).toEqual([0.75, 0, undefined]);
  expect(() => accuracy(5, 4)).toThrow(/^hits/);
});

test("only runs of the same game, version and board compete", () => {
  const otherBoards = [run(99, { game: "pool" }), run(99, { version: 2 }), run(99, { board: "301" })];
  const [earlier, latest] = [run(20), run(10)];
  const standing = standingOf(latest, [latest, ...otherBoards, earlier]);
  expect(standing).toEqual({ rank: 2, history: [earlier, latest], best: earlier, newBest: false });
});

test("equalling the best shares its rank, and only beating it is a new best", () => {
  const first = run(10);
  expect(standingOf(first, [])).toMatchObject({ rank: 1, newBest: false });
  expect(standingOf(run(10), [first])).toMatchObject({ rank: 1, best: first, newBest: false });
  expect(standingOf(run(11), [first])).toMatchObject({ rank: 1, newBest: true });
});

test("where lower is better, the lowest is best", () => {
  const runs = [300, 200, 250].map((score) => run(score, { lowerIsBetter: true }));
  expect(bestRunOf(runs[0], runs)).toBe(runs[1]);
  expect(standingOf(runs[0], runs)?.rank).toBe(3);
});

test("unranked runs have no standing, not even among themselves", () => {
  const runs = [run(1, { board: undefined }), run(2, { board: undefined })];
  expect(standingOf(runs[0], runs)).toBeUndefined();
});

test("a streak counts back from today, or from yesterday while today's daily is unplayed", () => {
  const runs = ["2026-02-26", "2026-02-28", "2026-03-01", "2026-03-01"].map((day) => ({ ...run(1), day }));
  expect(
    ["2026-03-01", "2026-03-02", "2026-03-03"].map((today) => streakOf([run(1), ...runs], today)),
  ).toEqual([2, 2, 0]);
});
