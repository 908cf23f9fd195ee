import { expect, test } from "vitest";
import { starsAgainst, starsForLead } from "./ladder.ts";

test("a win earns a star, and wider wins two and three", () => {
  expect([-1, 1, 2, 3, 4, 5, 7].map((lead) => starsForLead(lead, 7))).toEqual([0, 1, 1, 2, 2, 3, 3]);
  expect([3, 4, 6, 7].map((lead) => starsForLead(lead, 10))).toEqual([1, 2, 2, 3]);
});

test("an opponent has the stars of the best match against it on the standard table", () => {
  const runs = Object.entries({
    "level-1-to-7": 1,
    "level-1-to-10": 4,
    "level-2-to-7": -3,
    "level-2-to-7-wide-blue-goal": 7,
  }).map(([board, score]) => ({
    id: board,
    game: "air-hockey",
    version: 1,
    board,
    score,
    durationMs: 0,
    finishedAt: 0,
  }));
  expect([starsAgainst(1, runs), starsAgainst(2, runs)]).toEqual([2, 0]);
});
