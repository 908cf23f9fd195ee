import { expect, test } from "vitest";
import { accuracy, bestRunOf, comboScores, medalOf, standingOf, streakOf } from "./index.ts";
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

/** A daily of December 2026, finished at a UTC time. */
const daily = (day: number, finished: string, isLocalDay?: boolean) => ({
  ...run(1),
  day: `2026-12-${day}`,
  finishedAt: Date.parse(`2026-12-${finished}:00Z`),
  isLocalDay,
});

test("a streak from when dailies changed at midnight UTC gets no shorter, east or west", () => {
  // In Seoul, at 08:00 each morning, which is still the day before in UTC.
  const seoul = [daily(20, "20T23"), daily(21, "21T23")];
  expect(streakOf(seoul, "2026-12-23", "2026-12-22")).toBe(2);
  const continued = [...seoul, daily(23, "22T23", true), daily(24, "24T05", true)];
  expect(streakOf(continued, "2026-12-24")).toBe(4);
  // The next one was started before 09:00 and finished after, or the same day was played under both rules.
  expect(streakOf([...seoul, daily(23, "23T00", true)], "2026-12-23")).toBe(3);
  expect(streakOf([daily(21, "21T10", true), ...continued], "2026-12-24")).toBe(4);
  // In Los Angeles, at 18:00 each evening, which is already the next day in UTC.
  expect(streakOf([daily(21, "21T02"), daily(22, "22T02")], "2026-12-21", "2026-12-22")).toBe(2);
});

test("a streak by the player's own dates ends at their own midnight", () => {
  const seoul = [daily(20, "20T03", true), daily(21, "21T03", true)];
  expect(streakOf(seoul, "2026-12-23", "2026-12-22")).toBe(0);
  expect(streakOf([...seoul, daily(23, "22T23", true)], "2026-12-23", "2026-12-22")).toBe(1);
});

test("a medal goes by the board's scores, also where fewer is better, and needs a board", () => {
  const medalsOf = (medals: [number, number, number], scores: number[], lowerIsBetter: boolean) =>
    scores.map((score) =>
      medalOf({ boards: () => [{ id: "a", mode: "daily", medals }] }, { board: "a", score, lowerIsBetter }),
    );
  expect(medalsOf([10, 20, 30], [9, 10, 29, 30], false)).toEqual([undefined, "bronze", "silver", "gold"]);
  expect(medalsOf([30, 20, 10], [31, 30, 11, 10], true)).toEqual([undefined, "bronze", "silver", "gold"]);
  expect(
    medalOf({ boards: () => [{ id: "a", mode: "daily", medals: [1, 2, 3] }] }, { score: 9 }),
  ).toBeUndefined();
});
