import { expect, test } from "vitest";
import { SKILL_MODES } from "../rules/boards.ts";
import { RANK_THRESHOLDS, rankOf } from "./ranks.ts";

test.each(SKILL_MODES)("in %s, each rank needs a higher score than the last", (skill) => {
  const scores = RANK_THRESHOLDS[skill];
  for (const [k, score] of scores.entries()) expect(score).toBeGreaterThan(scores[k - 1] ?? 0);
});

test("a rank is reached exactly at its threshold, and the top has no next", () => {
  const [first, second, ...rest] = RANK_THRESHOLDS["static-clicking"];
  expect(rankOf("static-clicking", first - 1)).toMatchObject({ level: 0, next: first });
  expect(rankOf("static-clicking", first)).toEqual({ level: 1, next: second, share: 0 });
  expect(rankOf("static-clicking", (first + second) / 2).share).toBe(0.5);
  expect(rankOf("static-clicking", rest.at(-1)! + 500)).toEqual({ level: 6, next: undefined, share: 1 });
});
