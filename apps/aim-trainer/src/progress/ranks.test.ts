import { expect, test } from "vitest";
import { simulate } from "../analysis/simulated-player.fixture.ts";
import { SKILL_MODES } from "../rules/boards.ts";
import { mean } from "../rules/fitts-throughput.ts";
import { RANK_PLAYERS, RANK_THRESHOLDS, rankOf } from "./ranks.ts";

const SEEDS = [1, 2, 3];

test("each threshold is the mean score of its simulated player, to the nearest ten", async () => {
  const lines = SKILL_MODES.map((mode) => {
    const scores = RANK_PLAYERS.map((player) =>
      mean(SEEDS.map((seed) => simulate({ mode }, player, seed).state.score)),
    );
    return `  "${mode}": [${scores.map((score) => 10 * Math.round(score / 10)).join(", ")}]`;
  });
  await expect(`{\n${lines.join(",\n")}\n}\n`).toMatchFileSnapshot("./rank-thresholds.json");
}, 60_000);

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
