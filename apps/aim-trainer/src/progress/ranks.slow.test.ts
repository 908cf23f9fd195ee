import { expect, test } from "vitest";
import { simulate } from "../analysis/simulated-player.fixture.ts";
import { SKILL_MODES } from "../rules/boards.ts";
import { mean } from "../rules/fitts-throughput.ts";
import { RANK_PLAYERS } from "./ranks.ts";

const SEEDS = [1, 2, 3];

test("each threshold is the mean score of its simulated player, to the nearest ten", async () => {
  const lines = SKILL_MODES.map((mode) => {
    const scores = RANK_PLAYERS.map((player) =>
      mean(SEEDS.map((seed) => simulate({ mode }, player, seed).state.score)),
    );
    return `  "${mode}": [${scores.map((score) => 10 * Math.round(score / 10)).join(", ")}]`;
  });
  await expect(`{\n${lines.join(",\n")}\n}\n`).toMatchFileSnapshot("./rank-thresholds.json");
});
